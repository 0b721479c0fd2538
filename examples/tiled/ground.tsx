<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="ground" tilewidth="48" tileheight="48" tilecount="40" columns="8">
 <image source="art/ground.png" width="384" height="240"/>
 <tile id="4" type="water"/>
 <tile id="5" type="water"/>
 <tile id="6" type="diggable"/>
 <tile id="7" type="diggable"/>
 <tile id="12" type="water"/>
 <tile id="13" type="water"/>
 <tile id="14" type="diggable"/>
 <tile id="15" type="diggable"/>
 <tile id="16" type="cliff"/>
 <tile id="17" type="cliff"/>
 <tile id="22" type="burrowable"/>
 <tile id="23" type="burrowable"/>
 <tile id="24" type="cliff"/>
 <tile id="25" type="cliff"/>
 <tile id="30" type="burrowable"/>
 <tile id="31" type="burrowable"/>
 <tile id="32" type="stairs"/>
 <tile id="33" type="ramp"/>
</tileset>
