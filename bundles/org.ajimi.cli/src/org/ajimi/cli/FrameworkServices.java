package org.ajimi.cli;

import java.util.ArrayList;
import java.util.List;
import org.ajimi.core.Services;
import org.osgi.framework.FrameworkUtil;
import org.osgi.framework.InvalidSyntaxException;
import org.osgi.service.component.annotations.Component;

/** The declarative services of the running Equinox. */
@Component
public final class FrameworkServices implements Services {
  @Override
  public <T> List<T> all(Class<T> type) {
    var context = FrameworkUtil.getBundle(FrameworkServices.class).getBundleContext();
    try {
      List<T> found = new ArrayList<>();
      context.getServiceReferences(type, null).forEach(each -> found.add(context.getService(each)));
      return found;
    } catch (InvalidSyntaxException noFilterWasGiven) {
      throw new IllegalStateException(noFilterWasGiven);
    }
  }
}
