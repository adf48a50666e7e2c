<?xml version="1.0" encoding="UTF-8"?>
<plugin>
  <extension id="product" point="org.eclipse.core.runtime.products">
    <product name="Ajimi" application="org.ajimi.cli.application">
      <property name="appName" value="Ajimi"/>
      <property name="applicationXMI" value="org.ajimi.ui/Application.e4xmi"/>
      <property name="lifeCycleURI" value="bundleclass://org.ajimi.ui/org.ajimi.ui.shell.LifeCycle"/>
      <property name="rendererFactoryUri" value="bundleclass://org.ajimi.ui/org.ajimi.ui.layout.RendererFactory"/>
      <!-- Widgets and charts take their colours from one Palette, not from a style sheet. -->
      <property name="cssTheme" value="none"/>
    </product>
  </extension>
</plugin>
