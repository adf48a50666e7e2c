<?xml version="1.0" encoding="UTF-8"?>
<scr:component xmlns:scr="http://www.osgi.org/xmlns/scr/v1.4.0" name="com.example.cards">
  <implementation class="com.example.cards.CardReader"/>
  <service><provide interface="org.ajimi.corpus.importing.CorpusReader"/></service>
</scr:component>
