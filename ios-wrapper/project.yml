# "xcodegen" makes the Xcode project from this. See docs/wrappers.md.
name: YaLlega
include: [edition.json]
options:
  developmentLanguage: es
  deploymentTarget: { iOS: '16.0' }
packages:
  YaLlegaBridge: { path: Bridge }
  GoogleMobileAds:
    url: https://github.com/googleads/swift-package-manager-google-mobile-ads.git
    from: 12.0.0
  GoogleUserMessagingPlatform:
    url: https://github.com/googleads/swift-package-manager-google-user-messaging-platform.git
    from: 3.0.0
targets:
  YaLlega:
    type: application
    platform: iOS
    sources: [App]
    dependencies:
      - package: YaLlegaBridge
      - package: GoogleMobileAds
      - package: GoogleUserMessagingPlatform
    settings:
      base:
        SWIFT_VERSION: '5.0'
        TARGETED_DEVICE_FAMILY: '1'
        OTHER_LDFLAGS: -ObjC
    entitlements:
      path: Generated/YaLlega.entitlements
    info:
      path: Generated/Info.plist
      properties:
        CFBundleShortVersionString: $(MARKETING_VERSION)
        CFBundleVersion: $(CURRENT_PROJECT_VERSION)
        NFCReaderUsageDescription: Para leer tu tarjeta de transporte.
        NSLocationWhenInUseUsageDescription: Para mostrarte las paradas cercanas y seguir tu viaje.
        UILaunchScreen: {}
        UIApplicationSceneManifest:
          UIApplicationSupportsMultipleScenes: false
          UISceneConfigurations:
            UIWindowSceneSessionRoleApplication:
              - UISceneConfigurationName: Main
                UISceneDelegateClassName: $(PRODUCT_MODULE_NAME).SceneDelegate
