<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.ajimi</groupId>
    <artifactId>ajimi</artifactId>
    <version>0.1.0-SNAPSHOT</version>
    <relativePath>../..</relativePath>
  </parent>
  <artifactId>org.ajimi.annotation</artifactId>
  <packaging>eclipse-plugin</packaging>

  <build>
    <resources>
      <resource>
        <directory>../../annotation-guidelines</directory>
        <targetPath>org/ajimi/annotation/forms</targetPath>
        <includes><include>*.*.md</include></includes>
      </resource>
    </resources>
  </build>
</project>
