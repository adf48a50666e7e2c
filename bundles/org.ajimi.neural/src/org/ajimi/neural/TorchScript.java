package org.ajimi.neural;

import ai.djl.ndarray.NDArray;
import ai.djl.ndarray.NDList;
import ai.djl.ndarray.NDManager;
import ai.djl.ndarray.types.Shape;
import ai.djl.pytorch.engine.PtNDManager;
import ai.djl.pytorch.engine.PtSymbolBlock;
import ai.djl.pytorch.jni.IValueUtils;
import ai.djl.pytorch.jni.JniUtils;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.ajimi.core.Io;

/**
 * TorchScript methods that libtorch compiles from text, which reaches every ATen operator. All
 * differentiable maths is written this way: DJL's own operators free operands that autograd still
 * points at.
 *
 * <p>The text is in the serialised dialect: {@code torch.op(x)}, {@code ops.namespace.op}, and
 * dtypes as numbers. Each method takes {@code self} and then tensors or lists of tensors.
 */
public final class TorchScript implements AutoCloseable {
  private static final String HEAD =
      "class Ops(Module):\n  __parameters__ = []\n  __buffers__ = []\n  training : bool\n";

  /** Pickles of no constants, and of one instance of the class. */
  private static final String CONSTANTS = "\u0080\2).";

  private static final String INSTANCE =
      "\u0080\2c__torch__\nOps\n)\u0081}(X\10\0\0\0training\u0089ub.";

  private static final Pattern NAME = Pattern.compile("\\$\\{(\\w+)}");

  private final PtSymbolBlock module;

  /**
   * @param methods functions, not indented
   * @param constants what stands for each <code>${name}</code>
   */
  TorchScript(NDManager manager, String methods, Map<String, Object> constants) {
    String code =
        NAME.matcher(methods)
            .replaceAll(
                name -> literal(Objects.requireNonNull(constants.get(name.group(1)), name.group())))
            .replace("(self,", "(self: __torch__.Ops,");
    var bytes = new ByteArrayOutputStream();
    try {
      try (var zip = new ZipOutputStream(bytes)) {
        put(zip, "version", "10\n");
        put(zip, "constants.pkl", CONSTANTS);
        put(zip, "data.pkl", INSTANCE);
        put(zip, "code/__torch__.py", HEAD + code.indent(2));
      }
      module =
          JniUtils.loadModule(
              (PtNDManager) manager, new ByteArrayInputStream(bytes.toByteArray()), false, false);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** The text of resources that lie beside a class. */
  public static String source(Class<?> owner, String... resources) {
    return Stream.of(resources)
        .map(name -> Io.resourceText(owner, name))
        .collect(Collectors.joining());
  }

  /**
   * Calls a method. Each argument is an {@link NDArray} or an {@link NDList} that is not empty, and
   * no array may be in two arguments. The results belong to the scope.
   */
  public NDList call(NDManager scope, String method, Object... arguments) {
    try (NDArray selector = scope.create(new Shape(0))) {
      selector.setName("module_method:" + method);
      var inputs = new NDList(selector);
      // DJL reads the method, and which tensors form a list, from their names.
      for (int i = 0; i < arguments.length; i++) {
        if (arguments[i] instanceof NDList list) {
          String name = "list" + i + "[]";
          list.forEach(array -> array.setName(name));
          inputs.addAll(list);
        } else {
          var array = (NDArray) arguments[i];
          array.setName(null);
          inputs.add(array);
        }
      }
      return IValueUtils.forward(module, inputs, true);
    }
  }

  private static String literal(Object value) {
    if (value instanceof Boolean yes) {
      return yes ? "True" : "False";
    }
    return value.toString();
  }

  private static void put(ZipOutputStream zip, String name, String text) throws IOException {
    zip.putNextEntry(new ZipEntry("ops/" + name));
    zip.write(text.getBytes(StandardCharsets.ISO_8859_1));
  }

  @Override
  public void close() {
    module.close();
  }
}
