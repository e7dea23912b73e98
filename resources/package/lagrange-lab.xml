<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-lagrange-lab">
    <comment>Lagrange Lab project</comment>
    <comment xml:lang="de">Lagrange-Lab-Projekt</comment>
    <comment xml:lang="es">Proyecto de Lagrange Lab</comment>
    <sub-class-of type="text/plain"/>
    <icon name="lagrange-lab"/>
    <glob pattern="*.llab"/>
  </mime-type>
</mime-info>
