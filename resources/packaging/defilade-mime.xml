<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-defilade">
    <comment>Defilade map</comment>
    <comment xml:lang="de">Defilade-Karte</comment>
    <comment xml:lang="fr">Carte Defilade</comment>
    <sub-class-of type="application/zip"/>
    <glob pattern="*.defilade"/>
  </mime-type>
</mime-info>
