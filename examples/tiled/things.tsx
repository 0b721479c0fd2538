<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="things" tilewidth="192" tileheight="222" tilecount="9" columns="0" objectalignment="bottom">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0" type="upright">
  <image width="192" height="204" source="art/oak.png"/>
  <objectgroup draworder="index" id="2">
   <object id="1" x="83" y="180" width="26" height="20">
    <ellipse/>
   </object>
  </objectgroup>
 </tile>
 <tile id="1" type="upright">
  <image width="144" height="222" source="art/fir.png"/>
  <objectgroup draworder="index" id="2">
   <object id="1" x="60" y="198" width="24" height="20">
    <ellipse/>
   </object>
  </objectgroup>
 </tile>
 <tile id="2" type="upright">
  <image width="80" height="66" source="art/shrub.png"/>
  <objectgroup draworder="index" id="2">
   <object id="1" x="18" y="42" width="44" height="20">
    <ellipse/>
   </object>
  </objectgroup>
 </tile>
 <tile id="3" type="upright">
  <image width="72" height="60" source="art/boulder.png"/>
  <objectgroup draworder="index" id="2">
   <object id="1" x="16" y="36" width="40" height="20">
    <ellipse/>
   </object>
  </objectgroup>
 </tile>
 <tile id="4" type="sign">
  <image width="56" height="66" source="art/notice.png"/>
 </tile>
 <tile id="5" type="upright">
  <image width="48" height="48" source="art/posy.png"/>
 </tile>
 <tile id="6" type="platform">
  <image width="96" height="96" source="art/lift.png"/>
 </tile>
 <tile id="7" type="platform">
  <image width="96" height="96" source="art/raft.png"/>
 </tile>
 <tile id="8" type="door">
  <image width="72" height="72" source="art/gateway.png"/>
 </tile>
</tileset>
