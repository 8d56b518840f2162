#!/bin/sh
# Installs what build-apk.sh needs, on Debian 12, as root.
set -eu
tools="${ANDROID_TOOLS:-$(cd "$(dirname "$0")" && pwd)/build/tools}"
apt-get update -qq
apt-get install -y -qq --no-install-recommends default-jdk-headless aapt apksigner zipalign android-framework-res

# android.jar and dx were last packaged in Debian 11. They are unpacked into a folder, and the system's sources stay as they are.
work="$(mktemp -d)"
trap 'rm -rf "$work"' EXIT
mkdir -p "$work/lists/partial" "$work/none" "$tools"
echo 'deb [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] http://deb.debian.org/debian bullseye main' >"$work/sources.list"
bullseye() {
  apt-get -qq -o "Dir::Etc::SourceList=$work/sources.list" -o "Dir::Etc::SourceParts=$work/none" \
    -o "Dir::State::Lists=$work/lists" -o "Dir::Cache=$work" -o APT::Sandbox::User=root "$@"
}
cd "$work"
bullseye update
bullseye download libandroid-23-java dalvik-exchange
for package in ./*.deb; do dpkg -x "$package" "$tools"; done
echo "android.jar and dx are in $tools."
