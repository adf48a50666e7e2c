<?xml version="1.0" encoding="UTF-8"?>
<scr:component xmlns:scr="http://www.osgi.org/xmlns/scr/v1.4.0" name="com.example.cards.step-view">
  <implementation class="com.example.cards.StepView"/>
  <service><provide interface="org.ajimi.ui.items.ItemView"/></service>
</scr:component>
