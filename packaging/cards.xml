<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-card+json">
    <comment>Card</comment>
    <sub-class-of type="application/json"/>
    <icon name="cards"/>
    <glob pattern="*.card.json" weight="60"/>
  </mime-type>
  <mime-type type="application/x-card+zip">
    <comment>Card with its pictures</comment>
    <sub-class-of type="application/zip"/>
    <icon name="cards"/>
    <glob pattern="*.card.zip" weight="70"/>
  </mime-type>
</mime-info>
