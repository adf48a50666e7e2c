package org.ajimi.cli;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.eclipse.equinox.app.IApplication;
import org.eclipse.equinox.app.IApplicationContext;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.osgi.framework.Bundle;
import org.osgi.framework.FrameworkUtil;
import org.osgi.framework.InvalidSyntaxException;

/** Runs a command within Equinox, as the window and commands that use other services need. */
@NonNullByDefault({})
public final class CliApplication implements IApplication {
  @Override
  public Object start(IApplicationContext application) throws InvalidSyntaxException {
    // The launcher puts ':' before each argument, so that Equinox leaves -data and the like alone.
    List<String> arguments =
        Arrays.stream(
                (String[]) application.getArguments().get(IApplicationContext.APPLICATION_ARGS))
            .filter(argument -> argument.startsWith(":"))
            .map(argument -> argument.substring(1))
            .toList();
    Bundle bundle = FrameworkUtil.getBundle(CliApplication.class);
    var context = bundle.getBundleContext();
    Map<String, Supplier<CliCommand>> commands = new HashMap<>();
    for (var reference : context.getServiceReferences(CliCommand.class, null)) {
      commands.put(
          (String) reference.getProperty(CliCommand.NAME),
          () ->
              Optional.ofNullable(context.getService(reference))
                  .orElseThrow(() -> FrameworkServices.unmade(reference)));
    }
    String version = bundle.getVersion().toString().replaceFirst("\\.[^.]*$", "");
    return new CommandDispatcher(commands, version, new FrameworkServices()).run(arguments);
  }

  @Override
  public void stop() {
    // A command runs to its end.
  }
}
