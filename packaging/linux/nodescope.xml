<?xml version="1.0" encoding="UTF-8"?>
<!-- Other games and tools use .bsp, .map and .nav too, so those are known by their content and never by their name. -->
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-goldsrc-bsp">
    <comment>Half-Life map</comment>
    <icon name="nodescope"/>
    <magic>
      <!-- The version, and a first lump that starts right after the header. -->
      <match type="little32" offset="0" value="30">
        <match type="little32" offset="4" value="124"/>
        <match type="little32" offset="12" value="124"/>
        <match type="string" offset="124" value="XASH"/>
      </match>
    </magic>
  </mime-type>
  <mime-type type="application/x-source-bsp">
    <comment>Source map</comment>
    <icon name="nodescope"/>
    <magic>
      <match type="string" offset="0" value="VBSP"/>
    </magic>
  </mime-type>
  <mime-type type="text/x-brush-map">
    <comment>Map source</comment>
    <icon name="nodescope"/>
    <sub-class-of type="text/plain"/>
    <magic>
      <!-- The world, and a brush's face, which a .vmf and a list of entities lack. -->
      <match type="string" offset="0:1024" value="&quot;classname&quot; &quot;worldspawn&quot;">
        <match type="string" offset="0:2048" value=" ) ( "/>
      </match>
    </magic>
  </mime-type>
  <mime-type type="text/x-hammer-vmf">
    <comment>Hammer map</comment>
    <icon name="nodescope"/>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.vmf"/>
  </mime-type>
  <mime-type type="application/x-goldsrc-node-graph">
    <comment>Half-Life node graph</comment>
    <icon name="nodescope"/>
    <glob pattern="*.nod"/>
  </mime-type>
  <mime-type type="application/x-source-node-graph">
    <comment>Source node graph</comment>
    <icon name="nodescope"/>
    <glob pattern="*.ain"/>
  </mime-type>
  <mime-type type="application/x-bot-navigation-mesh">
    <comment>Bot navigation mesh</comment>
    <icon name="nodescope"/>
    <magic>
      <!-- Only the common versions, because Mach-O programs start with the same number. -->
      <match type="little32" offset="0" value="0xfeedface">
        <match type="little32" offset="4" value="4"/>
        <match type="little32" offset="4" value="5"/>
        <match type="little32" offset="4" value="9"/>
        <match type="little32" offset="4" value="16"/>
      </match>
    </magic>
  </mime-type>
  <mime-type type="application/x-nodescope-project">
    <comment>Nodescope project</comment>
    <icon name="nodescope"/>
    <sub-class-of type="application/json"/>
    <glob pattern="*.nodescope"/>
  </mime-type>
  <mime-type type="application/x-nodescope-scenario">
    <comment>Nodescope scenario of sounds and scents</comment>
    <icon name="nodescope"/>
    <sub-class-of type="application/json"/>
    <glob pattern="*.scenario"/>
  </mime-type>
</mime-info>
