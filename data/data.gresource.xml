<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/nimbers/Nimbers/data">
    <file>presets.xml</file>
  </gresource>
</gresources>
