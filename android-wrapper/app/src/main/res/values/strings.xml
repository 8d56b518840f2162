<?xml version="1.0" encoding="utf-8"?>
<resources>
    <string name="load_failed">No se ha podido abrir la app. Comprueba tu conexión.</string>
    <string name="retry">Reintentar</string>
    <string name="alerts">Avisos de viaje</string>
</resources>
