<?xml version="1.0" encoding="UTF-8"?>
<objecttypes>
 <objecttype name="ground" color="#8dc257">
  <property name="height" type="float" default="0"/>
 </objecttype>
 <objecttype name="cliff" color="#82523d"/>
 <objecttype name="ramp" color="#e2bb7c">
  <property name="rises" type="string" propertytype="rises" default="guess"/>
 </objecttype>
 <objecttype name="stairs" color="#e2bb7c">
  <property name="rises" type="string" propertytype="rises" default="guess"/>
 </objecttype>
 <objecttype name="bridge" color="#b0744a">
  <property name="height" type="float" default="0"/>
 </objecttype>
 <objecttype name="cube" color="#aca4a6"/>
 <objecttype name="water" color="#4cc6cf"/>
 <objecttype name="hole" color="#3a2437"/>
 <objecttype name="diggable" color="#573841"/>
 <objecttype name="wall" color="#de4a4c"/>
 <objecttype name="burrowable" color="#9c3a52"/>
 <objecttype name="upright" color="#37805a"/>
 <objecttype name="overhead" color="#94c4f4"/>
 <objecttype name="spawn" color="#fbc846"/>
 <objecttype name="switch" color="#f58a38">
  <property name="latch" type="bool" default="false"/>
  <property name="on" type="bool" default="false"/>
  <property name="sheet" type="string"/>
  <property name="use" type="bool" default="true"/>
 </objecttype>
 <objecttype name="gate" color="#f58a38">
  <property name="all" type="string"/>
  <property name="any" type="string"/>
  <property name="latch" type="bool" default="false"/>
  <property name="not" type="string"/>
 </objecttype>
 <objecttype name="sign" color="#cf9a62">
  <property name="text" type="string"/>
  <property name="title" type="string"/>
 </objecttype>
 <objecttype name="actor" color="#f28ba0">
  <property name="ability" type="string" propertytype="ability" default="none"/>
  <property name="follows" type="object" default="0"/>
  <property name="sheet" type="string"/>
  <property name="text" type="string"/>
  <property name="wander" type="float" default="0"/>
 </objecttype>
 <objecttype name="prop" color="#cf9a62">
  <property name="pushable" type="bool" default="true"/>
 </objecttype>
 <objecttype name="platform" color="#4479c8">
  <property name="dwell" type="float" default="0"/>
  <property name="end_height" type="string"/>
  <property name="mode" type="string" propertytype="mode"/>
  <property name="path" type="object" default="0"/>
  <property name="speed" type="float" default="10"/>
  <property name="switches" type="object" default="0"/>
 </objecttype>
 <objecttype name="trigger" color="#b4a0e4">
  <property name="enabled" type="bool" default="true"/>
  <property name="players_only" type="bool" default="false"/>
 </objecttype>
 <objecttype name="plate" color="#b4a0e4">
  <property name="players_only" type="bool" default="false"/>
 </objecttype>
 <objecttype name="hazard" color="#de4a4c">
  <property name="shield" type="bool" default="false"/>
 </objecttype>
 <objecttype name="door" color="#7c66bf">
  <property name="level" type="file"/>
  <property name="spawn" type="string"/>
 </objecttype>
 <objecttype name="camera_zone" color="#9fe0b4">
  <property name="camera" type="string"/>
  <property name="ease" type="float" default="0.05"/>
 </objecttype>
</objecttypes>
