<?xml version="1.0" encoding="utf-8"?>
<resources>
    <string name="load_failed">No s’ha pogut obrir l’app. Comprova la connexió.</string>
    <string name="retry">Torna-ho a provar</string>
    <string name="alerts">Avisos de viatge</string>
</resources>
