package org.ajimi.ui.shell;

import java.nio.file.Path;
import java.util.Optional;
import org.ajimi.core.OperatingSystem;
import org.ajimi.core.Problem;
import org.ajimi.project.Project;
import org.ajimi.ui.Workspace;
import org.ajimi.ui.support.BackgroundJobs;
import org.ajimi.ui.support.UserSettings;
import org.ajimi.ui.widgets.KeyStrokes;
import org.ajimi.ui.widgets.WidgetFactory;
import org.eclipse.e4.core.contexts.ContextInjectionFactory;
import org.eclipse.e4.core.contexts.IEclipseContext;
import org.eclipse.e4.core.services.nls.ILocaleChangeService;
import org.eclipse.e4.ui.internal.workbench.swt.IEventLoopAdvisor;
import org.eclipse.e4.ui.model.application.MApplication;
import org.eclipse.e4.ui.workbench.lifecycle.PostContextCreate;
import org.eclipse.e4.ui.workbench.lifecycle.PreSave;
import org.eclipse.e4.ui.workbench.lifecycle.ProcessAdditions;
import org.eclipse.equinox.app.IApplicationContext;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.swt.SWT;
import org.eclipse.swt.SWTException;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Shell;

/**
 * Restores the window as the user left it. On closing, saves the settings and closes the jobs and
 * the project.
 */
@SuppressWarnings("restriction")
public final class LifeCycle {
  private Optional<SettingsAutosaver> autosaver = Optional.empty();

  @PostContextCreate
  void start(IEclipseContext context, Display display, IApplicationContext application) {
    // GTK would give every container an input method's context, which doubles the time that a view
    // takes to build. Only native text fields are typed into, and they have their own.
    display.setData("org.eclipse.swt.internal.gtk.noInputMethod", true);
    // Before Eclipse's own filter, which looks a chord up among the bindings.
    display.addFilter(SWT.KeyDown, KeyStrokes::readChordByDigitRow);
    var settings = new UserSettings(OperatingSystem.settings());
    var jobs = new BackgroundJobs(display);
    context.set(UserSettings.class, settings);
    context.set(BackgroundJobs.class, jobs);
    context.set(WidgetFactory.class, Appearance.of(settings).widgets(display, settings, jobs));
    Workspace workspace = ContextInjectionFactory.make(Workspace.class, context);
    context.set(Workspace.class, workspace);
    context.set(IEventLoopAdvisor.class, new EventLoopErrorHandler());
    Optional<Path> folder =
        application.getArguments().get(WorkbenchService.PROJECT) instanceof Path named
            ? Optional.of(named)
            : workspace.lastProject();
    try {
      workspace.show(folder.map(Project::open));
    } catch (RuntimeException e) {
      workspace.showStatus(Problem.describe(e));
    }
  }

  @ProcessAdditions
  void arrange(MApplication model, Workspace workspace, Display display) {
    UserSettings settings = workspace.settings();
    Appearance.of(settings).applyLanguage(model.getContext().get(ILocaleChangeService.class));
    var layouts = new SavedLayouts(workspace);
    model.getContext().set(SavedLayouts.class, layouts);
    WindowPlacement.restore(settings, model.getChildren().get(0), display);
    autosaver = Optional.of(new SettingsAutosaver(workspace, layouts, display));
    autosaver.ifPresent(SettingsAutosaver::start);
  }

  @PreSave
  void stop(Workspace workspace) {
    autosaver.ifPresent(SettingsAutosaver::stop);
    workspace.close();
  }

  /** An exception in an event handler is shown in a dialog, and the window goes on. */
  @NonNullByDefault({})
  private record EventLoopErrorHandler() implements IEventLoopAdvisor {
    @Override
    public void eventLoopIdle(Display display) {
      display.sleep();
    }

    @Override
    public void eventLoopException(Throwable failure) {
      Throwable cause =
          failure instanceof SWTException e && e.throwable != null ? e.throwable : failure;
      Shell[] windows = Display.getCurrent().getShells();
      if (windows.length > 0) {
        BackgroundJobs.report(windows[0], cause);
      }
    }
  }
}
