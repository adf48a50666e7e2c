package org.ajimi.generation.runs;

import java.net.MalformedURLException;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.ajimi.core.OperatingSystem;
import org.ajimi.core.Problem;

/**
 * Takes a task to a worker, which has a plain class path and no added bundles.
 *
 * @param jars addresses: the added bundles, and then wherever the class was loaded from
 */
public record TaskClass(String name, List<String> jars) {
  static TaskClass of(GenerationTask task) {
    Stream<String> added = OperatingSystem.dropIns().stream().map(jar -> jar.toUri().toString());
    String own = task.getClass().getProtectionDomain().getCodeSource().getLocation().toString();
    return new TaskClass(task.getClass().getName(), Stream.concat(added, Stream.of(own)).toList());
  }

  /** For the worker. Its class loader stays open, since the task may load further classes. */
  public GenerationTask load() {
    try {
      List<URL> urls = new ArrayList<>();
      for (String jar : jars) {
        urls.add(new URL(jar));
      }
      var loader = new URLClassLoader(urls.toArray(new URL[0]), TaskClass.class.getClassLoader());
      return loader.loadClass(name).asSubclass(GenerationTask.class).getConstructor().newInstance();
    } catch (MalformedURLException | ReflectiveOperationException | LinkageError e) {
      throw Problem.of(
          "The task %s cannot be made outside Equinox. It needs a public constructor without arguments, and its libraries as jars in the dropins folder. %s",
          "課題 %s を Equinox の外で生成できません。引数のない public コンストラクターと、dropins フォルダーに置いたライブラリの jar が必要です。%s",
          name,
          e);
    }
  }
}
