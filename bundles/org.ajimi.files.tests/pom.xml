<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.ajimi</groupId>
    <artifactId>ajimi</artifactId>
    <version>0.1.0-SNAPSHOT</version>
    <relativePath>../..</relativePath>
  </parent>
  <!-- Tests of every reader and writer of users' files at once. They run outside Equinox. -->
  <artifactId>org.ajimi.files.tests</artifactId>
  <packaging>eclipse-plugin</packaging>

  <!-- Independent writers and readers of tables. -->
  <dependencies>
    <dependency><groupId>org.apache.poi</groupId><artifactId>poi-ooxml</artifactId><version>5.5.1</version><scope>test</scope></dependency>
    <dependency><groupId>org.apache.commons</groupId><artifactId>commons-csv</artifactId><version>1.14.1</version><scope>test</scope></dependency>
  </dependencies>
</project>
