import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.TreeScanner;
import com.sun.source.util.Trees;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import javax.tools.ToolProvider;

/**
 * Checks that the English and Japanese patterns of every message take exactly the arguments that
 * they are given. Most messages are for rare failures, so a wrong one would wait long to be seen.
 */
public final class CheckMessages extends TreeScanner<Void, CompilationUnitTree> {
  private static final List<String> CALLS = List.of("say", "Language.say", "Problem.of");
  private static final Pattern SPECIFIER =
      Pattern.compile("%(?:(\\d+)\\$)?[-#+0,(]*\\d*(?:\\.\\d+)?(.?)");

  private final Trees trees;
  private int checked;
  private int faults;

  private CheckMessages(Trees trees) {
    this.trees = trees;
  }

  /** The argument is the folder of bundles. */
  public static void main(String[] args) throws IOException {
    var compiler = ToolProvider.getSystemJavaCompiler();
    try (var files = compiler.getStandardFileManager(null, null, StandardCharsets.UTF_8);
        var paths = Files.walk(Path.of(args[0]))) {
      var sources = paths.filter(path -> path.toString().matches(".*/src/.*\\.java")).toList();
      var task =
          (JavacTask)
              compiler.getTask(
                  null, files, null, null, null, files.getJavaFileObjectsFromPaths(sources));
      var check = new CheckMessages(Trees.instance(task));
      task.parse().forEach(unit -> check.scan(unit, unit));
      System.out.printf("Checked %d messages; %d are wrong.%n", check.checked, check.faults);
      System.exit(check.checked > 0 && check.faults == 0 ? 0 : 1);
    }
  }

  @Override
  public Void visitMethodInvocation(MethodInvocationTree call, CompilationUnitTree unit) {
    List<? extends ExpressionTree> arguments = call.getArguments();
    if (CALLS.contains(call.getMethodSelect().toString())
        && arguments.size() >= 2
        && arguments.get(0) instanceof LiteralTree english
        && arguments.get(1) instanceof LiteralTree japanese) {
      checked++;
      Map<Integer, String> used = conversions(english);
      if (!used.equals(conversions(japanese))
          || used.size() != arguments.size() - 2
          || used.keySet().stream().anyMatch(index -> index > used.size())) {
        faults++;
        long line =
            unit.getLineMap()
                .getLineNumber(trees.getSourcePositions().getStartPosition(unit, call));
        System.out.printf("%s:%d: %s%n", unit.getSourceFile().getName(), line, english.getValue());
      }
    }
    return super.visitMethodInvocation(call, unit);
  }

  /** The conversion of each argument that a pattern uses, by its number from 1. */
  private static Map<Integer, String> conversions(LiteralTree pattern) {
    Map<Integer, String> used = new TreeMap<>();
    int next = 1;
    for (var found = SPECIFIER.matcher(pattern.getValue().toString()); found.find(); ) {
      if (!found.group(2).matches("[%n]")) {
        used.put(
            found.group(1) == null ? next++ : Integer.parseInt(found.group(1)), found.group(2));
      }
    }
    return used;
  }
}
