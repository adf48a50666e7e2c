package org.ajimi.ui;

import jakarta.annotation.PostConstruct;
import java.util.Optional;
import org.eclipse.e4.ui.di.Focus;
import org.eclipse.e4.ui.model.application.ui.basic.MPart;
import org.eclipse.swt.widgets.Composite;

/**
 * The object of a part that shows something of the open project. It is built when it first comes to
 * the front, and anew for each project and appearance.
 */
public abstract class ProjectPart {
  private Optional<PartHost> host = Optional.empty();

  /** Fills the site's body and toolbar. Anything slow belongs in {@link PartSite#load}. */
  protected abstract void build(PartSite site);

  @PostConstruct
  void create(Composite parent, MPart part, Workspace workspace) {
    host = Optional.of(new PartHost(parent, part, workspace, this::build));
    host.ifPresent(PartHost::start);
  }

  @Focus
  void focus() {
    host.ifPresent(PartHost::focus);
  }
}
