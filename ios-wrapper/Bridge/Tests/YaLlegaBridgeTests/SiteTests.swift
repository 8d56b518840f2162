import XCTest

@testable import YaLlegaBridge

private let origin = "https://bus.example.org"
private let client = "?client=ios&iosClientVersion=1.2.0&iosClientVersionNumber=38"
private let site = Site(origin: origin, version: "1.2.0", build: "38")

final class SiteTests: XCTestCase {
    func testKeepsOnlyOurOriginInTheApp() throws {
        let cases: [(String, Site.Destination)] = [
            (origin + "/paradas/1101", .app),
            (origin + "/_google-sign-in?loginRequesterOtClient=ios&target=otExternalTarget", .signIn),
            (origin + ".example.net/", .outside),
            (origin + "@example.net/", .outside),
            (origin + ":8443/", .outside),
            ("http://bus.example.org/", .outside),
            ("mailto:help@example.org", .outside),
            ("file:///a", .nowhere),
        ]
        for (address, expected) in cases {
            XCTAssertEqual(site.destination(of: try XCTUnwrap(URL(string: address))), expected, address)
        }
        XCTAssertTrue(site.isOurs(scheme: "https", host: "bus.example.org", port: 0))
    }

    func testStartsAtTheLinkOrAtHome() {
        for link in [nil, URL(string: origin + "/"), URL(string: "https://example.net/lineas")] {
            XCTAssertEqual(site.startURL(for: link)?.absoluteString, origin + "/-app/inicio" + client)
        }
        let link = URL(string: origin + "/mapa?sc=1%202#id_token=a")
        XCTAssertEqual(site.startURL(for: link)?.absoluteString, origin + "/mapa" + client + "&sc=1%202#id_token=a")
    }

    func testDeliversTextAsText() {
        XCTAssertTrue(site.deliveryScript("\"');\n").contains(#"{ data: "\"');\n" }"#))
    }
}
