package org.ajimi.evaluation.forms;

import java.io.StringWriter;
import java.util.Map;
import org.ajimi.core.Io;
import org.ajimi.model.form.Form;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.eclipse.emf.ecore.xmi.XMLResource;
import org.eclipse.emf.ecore.xmi.impl.XMLResourceImpl;

/** Writes a form as the text that {@link org.ajimi.annotation.Forms#parse} reads. */
public final class FormXml {
  private FormXml() {}

  public static String of(Form form) {
    var resource = new XMLResourceImpl();
    resource.setEncoding("UTF-8");
    resource.getContents().add(EcoreUtil.copy(form));
    var text = new StringWriter();
    Io.runUnchecked(
        () ->
            resource.save(
                text,
                Map.of(
                    XMLResource.OPTION_LINE_DELIMITER,
                    "\n",
                    XMLResource.OPTION_SKIP_ESCAPE_URI,
                    true)));
    return text.toString();
  }
}
