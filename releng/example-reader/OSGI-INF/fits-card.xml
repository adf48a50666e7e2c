<?xml version="1.0" encoding="UTF-8"?>
<scr:component xmlns:scr="http://www.osgi.org/xmlns/scr/v1.4.0" name="com.example.cards.fits-card">
  <implementation class="com.example.cards.FitsCard"/>
  <service><provide interface="org.ajimi.evaluation.metrics.TextMetric"/></service>
</scr:component>
