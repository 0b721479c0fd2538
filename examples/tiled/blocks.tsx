<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="blocks" tilewidth="96" tileheight="96" tilecount="4" columns="4">
 <image source="art/blocks.png" width="384" height="96"/>
 <tile id="2" type="water"/>
 <tile id="3" type="ramp"/>
</tileset>
