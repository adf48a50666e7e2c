package org.ajimi.ui;

import static org.ajimi.core.Language.say;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.ajimi.core.Problem;
import org.ajimi.core.Services;
import org.ajimi.project.Project;
import org.ajimi.ui.support.BackgroundJobs;
import org.ajimi.ui.support.UserSettings;
import org.ajimi.ui.widgets.WidgetFactory;
import org.eclipse.e4.core.commands.ECommandService;
import org.eclipse.e4.core.commands.EHandlerService;
import org.eclipse.e4.core.contexts.IEclipseContext;
import org.eclipse.e4.ui.model.application.MApplication;
import org.eclipse.e4.ui.model.application.ui.advanced.MPerspectiveStack;
import org.eclipse.e4.ui.model.application.ui.basic.MWindow;
import org.eclipse.e4.ui.workbench.modeling.EPartService;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.Widget;

/**
 * The window's state: the open project, the themed widget factory, and the listeners for changes.
 */
public final class Workspace {
  /** What changed. */
  public enum Topic {
    /** The project, the theme or the language, so that everything must be built anew. */
    EVERYTHING,
    /** Another project, or none. It follows {@link #EVERYTHING}. */
    PROJECT,
    CORPUS,
    CAMPAIGNS,
    /** The status line. */
    MESSAGE
  }

  public static final String WELCOME = "org.ajimi.perspective.welcome";
  public static final String CORPUS = "org.ajimi.perspective.corpus";
  public static final String DUPLICATES = "org.ajimi.perspective.duplicates";
  public static final String LABEL = "org.ajimi.perspective.label";
  public static final String DICTIONARY = "org.ajimi.perspective.dictionary";
  public static final String MODELS = "org.ajimi.perspective.models";
  public static final String EVALUATE = "org.ajimi.perspective.evaluate";

  private static final String OPEN = "project";

  private record Subscription(Topic topic, Runnable action) {}

  private final IEclipseContext context;
  private final UserSettings settings;
  private final BackgroundJobs jobs;
  private final List<Subscription> subscriptions = new ArrayList<>();
  private Optional<Project> project = Optional.empty();
  private WidgetFactory widgets;
  private String message = "";

  public Workspace(
      IEclipseContext context, UserSettings settings, BackgroundJobs jobs, WidgetFactory widgets) {
    this.context = context;
    this.settings = settings;
    this.jobs = jobs;
    this.widgets = widgets;
  }

  /** What the installed bundles contribute. */
  public Services services() {
    return context.get(Services.class);
  }

  public UserSettings settings() {
    return settings;
  }

  public BackgroundJobs jobs() {
    return jobs;
  }

  public WidgetFactory widgets() {
    return widgets;
  }

  public Optional<Project> project() {
    return project;
  }

  /** Takes the project over, and closes the one before. */
  public void show(Optional<Project> next) {
    Optional<Project> previous = project;
    project = next;
    next.ifPresent(this::register);
    settings.set(OPEN, next.map(open -> open.folder().toString()).orElse(""));
    message = "";
    announce(Topic.EVERYTHING);
    announce(Topic.PROJECT);
    previous.ifPresent(
        old -> jobs.run(shell(), say("Closing", "閉じています"), p -> close(old), x -> {}));
  }

  /** The project that was open when the window last closed, if it is still there. */
  public Optional<Path> lastProject() {
    List<Path> last =
        settings.get(OPEN).isPresent() ? settings.paths(OPEN) : settings.recentProjects();
    return last.stream().filter(Project::existsIn).findFirst();
  }

  private void register(Project opened) {
    settings.remember(opened.folder());
    Display display = Display.getCurrent();
    opened
        .backups()
        .onFailure(
            problem -> {
              if (!display.isDisposed()) {
                display.asyncExec(() -> showStatus(Problem.describe(problem)));
              }
            });
  }

  private static Project close(Project old) {
    old.close();
    return old;
  }

  /** Opens a folder's project, or says why it cannot be. */
  public void open(Path folder, Runnable then) {
    jobs.run(
        shell(),
        say("Opening", "開いています"),
        progress -> Project.open(folder),
        opened -> {
          show(Optional.of(opened));
          then.run();
        });
  }

  public void restyle(WidgetFactory next) {
    widgets = next;
    message = "";
    announce(Topic.EVERYTHING);
  }

  /** Runs the action at each such change, for as long as the owner lives. */
  public void on(Topic topic, Widget owner, Runnable action) {
    var subscription = new Subscription(topic, action);
    subscriptions.add(subscription);
    owner.addListener(SWT.Dispose, event -> subscriptions.remove(subscription));
  }

  public void announce(Topic topic) {
    for (Subscription subscription : List.copyOf(subscriptions)) {
      if (subscription.topic == topic && subscriptions.contains(subscription)) {
        subscription.action.run();
      }
    }
  }

  /** Puts a line in the status bar. */
  public void showStatus(String text) {
    message = text;
    announce(Topic.MESSAGE);
  }

  public String message() {
    return message;
  }

  /** A setting that belongs to the open project. */
  public String projectKey(String name) {
    return name + "@" + project.map(open -> open.folder().toString()).orElse("");
  }

  /** Switches to the Label perspective with this campaign. */
  public void showCampaign(String name) {
    settings.set(projectKey("campaign"), name);
    TabMemory.reset(this, LABEL);
    announce(Topic.CAMPAIGNS);
    goTo(LABEL);
  }

  /** Whether this edition has the perspective. */
  public boolean has(String perspective) {
    return ((MPerspectiveStack) window().getChildren().get(0))
        .getChildren().stream().anyMatch(each -> each.getElementId().equals(perspective));
  }

  public void goTo(String perspective) {
    window().getContext().get(EPartService.class).switchPerspective(perspective);
  }

  /** Runs a command that some perspective contributes, such as "import". */
  @SuppressWarnings("restriction")
  public void execute(String command) {
    IEclipseContext active = window().getContext();
    active
        .get(EHandlerService.class)
        .executeHandler(
            active.get(ECommandService.class).createCommand("org.ajimi.command." + command, null));
  }

  public Shell shell() {
    return (Shell) window().getWidget();
  }

  public boolean hasShell() {
    return window().getWidget() instanceof Shell shell && !shell.isDisposed();
  }

  public MApplication model() {
    return context.get(MApplication.class);
  }

  private MWindow window() {
    return model().getChildren().get(0);
  }
}
