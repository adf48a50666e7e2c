<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.ajimi</groupId>
    <artifactId>ajimi</artifactId>
    <version>0.1.0-SNAPSHOT</version>
    <relativePath>../..</relativePath>
  </parent>
  <artifactId>org.ajimi.ui</artifactId>
  <packaging>eclipse-plugin</packaging>

  <build>
    <resources>
      <resource>
        <directory>../..</directory>
        <targetPath>manual</targetPath>
        <includes>
          <include>README*.md</include>
          <include>CHANGELOG.md</include>
          <include>docs/**</include>
        </includes>
      </resource>
      <resource>
        <directory>../../releng/org.ajimi.product/desktop</directory>
        <targetPath>org/ajimi/ui/shell</targetPath>
        <includes><include>ajimi.svg</include></includes>
      </resource>
    </resources>
  </build>
</project>
