<?xml version="1.0" encoding="utf-8"?>
<resources>
    <string name="load_failed">Ezin izan da aplikazioa ireki. Egiaztatu konexioa.</string>
    <string name="retry">Saiatu berriro</string>
    <string name="alerts">Bidaia-abisuak</string>
</resources>
