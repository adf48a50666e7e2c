<?xml version="1.0" encoding="UTF-8"?>
<scr:component xmlns:scr="http://www.osgi.org/xmlns/scr/v1.4.0" name="com.example.cards.step-type">
  <implementation class="com.example.cards.StepType"/>
  <service><provide interface="org.ajimi.annotation.ItemType"/></service>
</scr:component>
