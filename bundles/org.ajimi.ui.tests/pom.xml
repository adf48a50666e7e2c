<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.ajimi</groupId>
    <artifactId>ajimi</artifactId>
    <version>0.1.0-SNAPSHOT</version>
    <relativePath>../..</relativePath>
  </parent>
  <artifactId>org.ajimi.ui.tests</artifactId>
  <packaging>eclipse-test-plugin</packaging>

  <properties>
    <compiler.settings>${releng}/ecj-tests.prefs</compiler.settings>
    <window.options>-XX:TieredStopAtLevel=1 -XX:ReservedCodeCacheSize=128m</window.options>
  </properties>

  <build>
    <plugins>
      <plugin>
        <groupId>org.eclipse.tycho</groupId>
        <artifactId>target-platform-configuration</artifactId>
        <configuration>
          <dependency-resolution>
            <extraRequirements>
              <requirement>
                <type>eclipse-feature</type>
                <id>org.ajimi.researcher</id>
                <versionRange>0.0.0</versionRange>
              </requirement>
            </extraRequirements>
          </dependency-resolution>
        </configuration>
      </plugin>
      <plugin>
        <groupId>org.eclipse.tycho</groupId>
        <artifactId>tycho-surefire-plugin</artifactId>
        <version>${tycho.version}</version>
        <configuration>
          <product>org.ajimi.ui.product</product>
          <argLine>-Djava.awt.headless=true -Dfile.encoding=UTF-8 -Duser.language=en -XX:FreqInlineSize=60 -XX:MaxInlineLevel=5 -XX:InlineSmallCode=500 -XX:NewSize=32m -XX:YoungGenerationSizeSupplement=0 -XX:+UseParallelGC -XX:+UseTransparentHugePages -Dh2.objectCache=false ${window.options}</argLine>
          <appArgLine>-nl en</appArgLine>
          <environmentVariables>
            <XDG_CONFIG_HOME>${project.build.directory}/config</XDG_CONFIG_HOME>
            <XDG_CACHE_HOME>${project.build.directory}/cache</XDG_CACHE_HOME>
            <XDG_DATA_HOME>${project.build.directory}/data</XDG_DATA_HOME>
            <PYTORCH_LIBRARY_PATH>${libtorch}</PYTORCH_LIBRARY_PATH>
            <HF_HUB_OFFLINE>1</HF_HUB_OFFLINE>
            <AJIMI_DEBUG>1</AJIMI_DEBUG>
            <NO_AT_BRIDGE>1</NO_AT_BRIDGE>
            <GDK_BACKEND>x11</GDK_BACKEND>
            <LC_ALL>C.UTF-8</LC_ALL>
          </environmentVariables>
          <forkedProcessTimeoutInSeconds>600</forkedProcessTimeoutInSeconds>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
