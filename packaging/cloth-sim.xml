<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="text/x-cloth">
    <comment>Cloth scene</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.cloth"/>
  </mime-type>
</mime-info>
