package org.ajimi.cli;

import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.ajimi.core.Problem;
import org.ajimi.core.Services;
import org.osgi.framework.BundleContext;
import org.osgi.framework.FrameworkUtil;
import org.osgi.framework.InvalidSyntaxException;
import org.osgi.framework.ServiceReference;
import org.osgi.service.component.annotations.Component;

/**
 * The declarative services of the running Equinox. The bundle of one that cannot be made is named
 * once on standard error.
 */
@Component
public final class FrameworkServices implements Services {
  private final Set<ServiceReference<?>> named = ConcurrentHashMap.newKeySet();

  @Override
  public Stream<?> find(Class<?> type) {
    return find(FrameworkUtil.getBundle(FrameworkServices.class).getBundleContext(), type);
  }

  Stream<?> find(BundleContext context, Class<?> type) {
    try {
      return context.getServiceReferences(type, null).stream()
          .map(
              each ->
                  Optional.<Object>ofNullable(context.getService(each))
                      .orElseGet(() -> leftOut(each)));
    } catch (InvalidSyntaxException noFilterWasGiven) {
      throw new IllegalStateException(noFilterWasGiven);
    }
  }

  private Problem leftOut(ServiceReference<?> reference) {
    Problem problem = unmade(reference);
    if (named.add(reference)) {
      System.err.println(problem.getMessage());
    }
    return problem;
  }

  /** Equinox gives null for a component whose class is missing, or whose constructor fails. */
  static Problem unmade(ServiceReference<?> reference) {
    return Problem.of(
        "%s cannot be started. Mend or remove the bundle %s.",
        "%s を起動できません。バンドル %s を修正するか、取り除いてください。",
        reference.getProperty("component.name"),
        reference.getBundle().getSymbolicName());
  }
}
