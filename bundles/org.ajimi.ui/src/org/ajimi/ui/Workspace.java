package org.ajimi.ui;

import static org.ajimi.core.Language.say;

import jakarta.inject.Inject;
import jakarta.inject.Named;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.ajimi.core.Problem;
import org.ajimi.core.Services;
import org.ajimi.project.Project;
import org.ajimi.ui.layout.PartStacks;
import org.ajimi.ui.support.BackgroundJobs;
import org.ajimi.ui.support.KeyBindings;
import org.ajimi.ui.support.UserSettings;
import org.ajimi.ui.widgets.WidgetFactory;
import org.eclipse.e4.core.commands.ECommandService;
import org.eclipse.e4.core.commands.EHandlerService;
import org.eclipse.e4.core.contexts.ContextInjectionFactory;
import org.eclipse.e4.core.contexts.IEclipseContext;
import org.eclipse.e4.core.services.events.IEventBroker;
import org.eclipse.e4.ui.model.application.MApplication;
import org.eclipse.e4.ui.model.application.ui.MUIElement;
import org.eclipse.e4.ui.model.application.ui.advanced.MPerspective;
import org.eclipse.e4.ui.model.application.ui.advanced.MPerspectiveStack;
import org.eclipse.e4.ui.model.application.ui.basic.MPart;
import org.eclipse.e4.ui.model.application.ui.basic.MWindow;
import org.eclipse.e4.ui.services.IServiceConstants;
import org.eclipse.e4.ui.workbench.modeling.EModelService;
import org.eclipse.e4.ui.workbench.modeling.EPartService;
import org.eclipse.e4.ui.workbench.modeling.ESelectionService;
import org.eclipse.jdt.annotation.Nullable;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.Widget;
import org.osgi.service.event.EventHandler;

/** The window's state: the open project, what is in front, and the services that views share. */
@SuppressWarnings("restriction")
public final class Workspace {

  public static final String WELCOME = "org.ajimi.perspective.welcome";
  public static final String CORPUS = "org.ajimi.perspective.corpus";
  public static final String DUPLICATES = "org.ajimi.perspective.duplicates";
  public static final String LABEL = "org.ajimi.perspective.label";
  public static final String DICTIONARY = "org.ajimi.perspective.dictionary";
  public static final String MODELS = "org.ajimi.perspective.models";
  public static final String EVALUATE = "org.ajimi.perspective.evaluate";

  public static final String RECIPES_VIEW = "org.ajimi.view.recipes";
  public static final String RECIPE_VIEW = "org.ajimi.view.recipe";
  public static final String LABEL_VIEW = "org.ajimi.view.label";
  public static final String STUDY_VIEW = "org.ajimi.view.study";
  public static final String RESULTS_VIEW = "org.ajimi.view.results";
  public static final String FORMS_VIEW = "org.ajimi.view.forms";

  private static final String OPEN = "project";
  private static final String ANNOTATOR_ONLY = "annotator only";

  private final IEclipseContext context;
  private final IEventBroker events;
  private final UserSettings settings;
  private final BackgroundJobs jobs;
  private Optional<Project> project = Optional.empty();
  private IEclipseContext projectContext;
  private RecipeSelection selection = RecipeSelection.NONE;
  private String message = "";

  @Inject
  Workspace(
      IEclipseContext context, IEventBroker events, UserSettings settings, BackgroundJobs jobs) {
    this.context = context;
    this.events = events;
    this.settings = settings;
    this.jobs = jobs;
    projectContext = context.createChild();
  }

  /** The selection service forgets its selection whenever no view is active. */
  @Inject
  void follow(
      @org.eclipse.e4.core.di.annotations.Optional
          @Named(IServiceConstants.ACTIVE_SELECTION)
          @Nullable
          RecipeSelection chosen) {
    if (chosen != null && chosen != selection) {
      selection = chosen;
      announce(Topics.SELECTION);
    }
  }

  /** The selection service passes on only the active view's, even if that view never makes one. */
  void followUnlessActiveViewSelects(RecipeSelection chosen) {
    ESelectionService selections = window().getContext().get(ESelectionService.class);
    if (activeView().map(part -> selections.getSelection(part.getElementId())).isEmpty()) {
      follow(chosen);
    }
  }

  /** What was last chosen in any view of this project. */
  public RecipeSelection selection() {
    return selection;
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
    return context.get(WidgetFactory.class);
  }

  public Optional<Project> project() {
    return project;
  }

  /**
   * The open project's one object of this class, which several views share. It is made by injection
   * when first asked for, and its {@code PreDestroy} method runs when the project is closed.
   */
  public <T> T shared(Class<T> type) {
    if (projectContext.getLocal(type.getName()) == null) {
      projectContext.set(type, ContextInjectionFactory.make(type, projectContext));
    }
    return projectContext.get(type);
  }

  /** Takes the project over, and closes the one before. */
  public void show(Optional<Project> next) {
    Optional<Project> previous = project;
    project = next;
    projectContext.dispose();
    projectContext = context.createChild();
    next.ifPresent(open -> projectContext.set(Project.class, open));
    next.ifPresent(this::register);
    settings.set(OPEN, next.map(open -> open.folder().toString()).orElse(""));
    if (previous.isPresent()) {
      window().getContext().remove(IServiceConstants.ACTIVE_SELECTION);
    }
    selection = RecipeSelection.NONE;
    showStatus("");
    announce(Topics.PROJECT);
    previous.ifPresent(
        old -> jobs.run(shell(), say("Closing", "閉じています"), p -> close(old), x -> {}));
  }

  /** Ends all work, as the window closes. */
  public void close() {
    projectContext.dispose();
    jobs.close();
    project.ifPresent(Project::close);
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
    context.set(WidgetFactory.class, next);
    message = "";
    announce(Topics.APPEARANCE);
  }

  /** Runs the action at each event of the broker's topic, for as long as the owner lives. */
  public void on(String topic, Widget owner, Runnable action) {
    EventHandler handler =
        event -> {
          try {
            if (!owner.isDisposed()) {
              action.run();
            }
          } catch (RuntimeException e) {
            // The broker would only log it.
            Display.getCurrent().asyncExec(() -> BackgroundJobs.report(shell(), e));
          }
        };
    events.subscribe(topic, handler);
    owner.addListener(SWT.Dispose, event -> events.unsubscribe(handler));
  }

  /** Tells the subscribers of one of the {@link Topics} before it returns. */
  public void announce(String topic) {
    events.send(topic, null);
  }

  public void announce(String topic, Object data) {
    events.send(topic, data);
  }

  /** Puts a line in the status bar. */
  public void showStatus(String text) {
    message = text;
    announce(Topics.MESSAGE);
  }

  public String message() {
    return message;
  }

  /** A setting that belongs to the open project. */
  public String projectKey(String name) {
    return name + "@" + project.map(open -> open.folder().toString()).orElse("");
  }

  /**
   * Whether the project holds one annotator's work and no corpus, so that only Label is offered.
   */
  public boolean isAnnotatorOnly() {
    return settings.get(projectKey(ANNOTATOR_ONLY)).equals(Optional.of("true"));
  }

  public void setAnnotatorOnly(boolean only) {
    if (only != isAnnotatorOnly()) {
      settings.set(projectKey(ANNOTATOR_ONLY), String.valueOf(only));
      announce(Topics.ROLE);
    }
  }

  /** Shows the Label view with this campaign. */
  public void showCampaign(String name) {
    settings.set(projectKey("campaign"), name);
    announce(Topics.CAMPAIGNS);
    showView(LABEL_VIEW);
  }

  /** Shows a view of the Evaluate perspective with this study. */
  public void showStudy(String name, String view) {
    settings.set(projectKey("study"), name);
    announce(Topics.CAMPAIGNS);
    showView(view);
  }

  /** All that this edition has, in the order of their containerData. */
  public List<MPerspective> perspectives() {
    return PartStacks.within(window(), MPerspective.class).stream()
        .sorted(
            Comparator.comparingInt(
                each ->
                    Integer.parseInt(Objects.requireNonNullElse(each.getContainerData(), "100"))))
        .toList();
  }

  /** Those that the header shows for the open project. */
  public List<MPerspective> offeredPerspectives() {
    return perspectives().stream()
        .filter(each -> project.isPresent() && !each.getElementId().equals(WELCOME))
        .filter(each -> !isAnnotatorOnly() || each.getElementId().equals(LABEL))
        .toList();
  }

  /** The one in front. */
  public MPerspective perspective() {
    return ((MPerspectiveStack) window().getChildren().get(0)).getSelectedElement();
  }

  public void goTo(String perspective) {
    parts().switchPerspective(perspective);
  }

  /** The part that has the keyboard. */
  public Optional<MPart> activeView() {
    return Optional.ofNullable(parts().getActivePart()).filter(PartStacks::isInFront);
  }

  /** Gives the keyboard to the leftmost view in front. */
  public void activateFirstView() {
    PartStacks.within(perspective(), MPart.class).stream()
        .filter(PartStacks::isInFront)
        .findFirst()
        .ifPresent(PartStacks::activate);
  }

  /** Brings a view to the front, from another perspective if this one lacks it. */
  public void showView(String id) {
    find(perspective(), id)
        .or(() -> find(window(), id))
        .ifPresent(
            part -> {
              MPerspective perspective = PartStacks.perspectiveOf(part);
              if (!part.getParent().isVisible()) {
                PartStacks.unmaximise(perspective);
              }
              part.getParent().setSelectedElement(part);
              goTo(perspective.getElementId());
              PartStacks.activate(part);
            });
  }

  private static Optional<MPart> find(MUIElement within, String id) {
    return PartStacks.within(within, MPart.class).stream()
        .filter(part -> id.equals(part.getElementId()) && part.isToBeRendered())
        .findFirst();
  }

  /** Opens a described view at the right of this perspective. The keyboard stays where it is. */
  public void openBeside(String id) {
    MPerspective perspective = perspective();
    PartStacks.unmaximise(perspective);
    find(perspective, id)
        .ifPresentOrElse(
            part -> part.getParent().setSelectedElement(part),
            () ->
                newPart(id)
                    .ifPresent(
                        part -> {
                          Optional<MPart> active = activeView();
                          PartStacks.insert(part, perspective.getChildren().get(0), 0.3f);
                          active.ifPresent(PartStacks::activate);
                        }));
  }

  /** A new part from the model's descriptor of this id, if there is one. */
  public Optional<MPart> newPart(String id) {
    return model().getDescriptors().stream()
        .filter(descriptor -> id.equals(descriptor.getElementId()))
        .findFirst()
        .map(context.get(EModelService.class)::createPart);
  }

  /** One that was opened from a descriptor is removed; a contributed one returns at a reset. */
  void closeView(MPart part) {
    PartStacks.unmaximise(PartStacks.perspectiveOf(part));
    Display.getCurrent().asyncExec(() -> parts().hidePart(part, true));
  }

  private EPartService parts() {
    return window().getContext().get(EPartService.class);
  }

  /** Runs one of the {@link Commands}. */
  public void execute(String command) {
    IEclipseContext active = window().getContext();
    active
        .get(EHandlerService.class)
        .executeHandler(active.get(ECommandService.class).createCommand(command, null));
  }

  /** The first key of a command, as this system writes it: Ctrl+Z, or ⌘Z on macOS. */
  public String keyLabel(String command) {
    return KeyBindings.of(model()).entrySet().stream()
        .filter(bound -> bound.getKey().getElementId().equals(command))
        .map(bound -> bound.getValue().get(0))
        .findFirst()
        .orElse("");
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
