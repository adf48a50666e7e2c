<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.ajimi</groupId>
    <artifactId>ajimi</artifactId>
    <version>0.1.0-SNAPSHOT</version>
    <relativePath>../..</relativePath>
  </parent>
  <artifactId>org.ajimi.corpus</artifactId>
  <packaging>eclipse-plugin</packaging>

  <properties>
    <twelvemonkeys.version>3.15.0</twelvemonkeys.version>
  </properties>

  <!-- Embedded, because as bundles they demand a mediator for ServiceLoader. -->
  <dependencies>
    <dependency><groupId>com.twelvemonkeys.imageio</groupId><artifactId>imageio-webp</artifactId><version>${twelvemonkeys.version}</version></dependency>
    <dependency><groupId>com.twelvemonkeys.imageio</groupId><artifactId>imageio-core</artifactId><version>${twelvemonkeys.version}</version></dependency>
    <dependency><groupId>com.twelvemonkeys.imageio</groupId><artifactId>imageio-metadata</artifactId><version>${twelvemonkeys.version}</version></dependency>
    <dependency><groupId>com.twelvemonkeys.common</groupId><artifactId>common-lang</artifactId><version>${twelvemonkeys.version}</version></dependency>
    <dependency><groupId>com.twelvemonkeys.common</groupId><artifactId>common-io</artifactId><version>${twelvemonkeys.version}</version></dependency>
    <dependency><groupId>com.twelvemonkeys.common</groupId><artifactId>common-image</artifactId><version>${twelvemonkeys.version}</version></dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-dependency-plugin</artifactId>
        <executions>
          <execution>
            <id>embed</id>
            <phase>initialize</phase>
            <goals><goal>copy-dependencies</goal></goals>
            <configuration>
              <outputDirectory>lib</outputDirectory>
              <stripVersion>true</stripVersion>
              <overWriteReleases>true</overWriteReleases>
              <includeGroupIds>com.twelvemonkeys.imageio,com.twelvemonkeys.common</includeGroupIds>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
