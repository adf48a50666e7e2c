package org.ajimi.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Proxy;
import java.util.List;
import org.ajimi.core.Problem;
import org.ajimi.core.Services;
import org.junit.jupiter.api.Test;
import org.osgi.framework.Bundle;
import org.osgi.framework.BundleContext;
import org.osgi.framework.ServiceReference;

class FrameworkServicesTest {
  private static <T> T fake(Class<T> type, InvocationHandler answers) {
    return type.cast(Proxy.newProxyInstance(type.getClassLoader(), new Class<?>[] {type}, answers));
  }

  private static ServiceReference<?> reference(String component) {
    Bundle bundle = fake(Bundle.class, (self, method, arguments) -> "com.example");
    return fake(
        ServiceReference.class,
        (self, method, arguments) ->
            switch (method.getName()) {
              case "getBundle" -> bundle;
              case "hashCode" -> component.hashCode();
              default -> component;
            });
  }

  @Test
  void aComponentThatCannotBeMadeIsLeftOutAndItsBundleIsNamedOnce() {
    List<ServiceReference<?>> references = List.of(reference("Broken"), reference("Sound"));
    BundleContext context =
        fake(
            BundleContext.class,
            (self, method, arguments) ->
                method.getName().equals("getServiceReferences")
                    ? references
                    : arguments[0] == references.get(0) ? null : "sound");
    var framework = new FrameworkServices();
    Services services = type -> framework.find(context, type);

    var told = new ByteArrayOutputStream();
    PrintStream usual = System.err;
    System.setErr(new PrintStream(told, true));
    try {
      assertEquals(List.of("sound"), services.all(String.class));
      String refusal =
          assertThrows(Problem.class, () -> services.allOrRefuse(String.class)).getMessage();
      String cause = "Broken cannot be started. Mend or remove the bundle com.example.";
      assertEquals("Nothing was changed. " + cause, refusal);
      assertEquals(List.of(cause), told.toString().lines().toList());
    } finally {
      System.setErr(usual);
    }
  }
}
