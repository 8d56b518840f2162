import XCTest

@testable import YaLlegaBridge

@MainActor private final class Host: Feature {
    var sent: [JSON] = []
    var answer: (Call) throws -> JSON? = { _ in JSON.null }
    lazy var bridge: Bridge = {
        let bridge = Bridge { [unowned self] in sent.append(JSON(parsing: $0) ?? .null) }
        bridge.features = [self]
        return bridge
    }()

    func handle(_ call: Call) async throws -> JSON? { try answer(call) }

    func replies(to request: JSON?) async -> [JSON] {
        sent = []
        await bridge.receive(request?.text ?? "")
        return sent
    }

    func errors(for request: JSON?) async -> [JSON?] {
        await replies(to: request).map { $0["error"]?.string.flatMap(JSON.init(parsing:)) }
    }
}

private func vectors(_ name: String) throws -> [JSON] {
    let root = (0..<5).reduce(URL(fileURLWithPath: #filePath)) { url, _ in url.deletingLastPathComponent() }
    let text = try String(contentsOf: root.appendingPathComponent("contracts/bridge-vectors.json"), encoding: .utf8)
    let list = try XCTUnwrap(JSON(parsing: text)?[name]?.items)
    XCTAssertFalse(list.isEmpty)
    return list
}

private func request(_ name: String, _ params: [String: JSON] = [:]) -> JSON {
    .object(["id": .string("a"), "name": .string(name), "params": .object(params)])
}

final class BridgeTests: XCTestCase {
    @MainActor func testAnswersEveryExchange() async throws {
        let host = Host()
        let exchanges = try vectors("exchanges")
        for vector in exchanges {
            host.answer = { _ in vector["reply"]?["result"] }
            let replies = await host.replies(to: vector["request"])
            XCTAssertEqual(replies, [vector["reply"]])
        }
        XCTAssertEqual(Set(exchanges.map { $0["request"]?["name"]?.string }), Set(Message.allCases.map(\.rawValue)))
    }

    @MainActor func testNeedsEveryParameterOfEveryExchange() async throws {
        let host = Host()
        for vector in try vectors("exchanges") {
            guard let name = vector["request"]?["name"]?.string, case .object(let params)? = vector["request"]?["params"]
            else { return XCTFail("A vector has no request.") }
            for missing in params.keys where !(name == "showNotification" && missing == "url") {
                let errors = await host.errors(for: request(name, params.filter { $0.key != missing }))
                XCTAssertEqual(errors.map { $0?["errorMessage"]?.string }, ["\(name): \(missing)"])
            }
        }
    }

    @MainActor func testRefusesBadRequests() async throws {
        let host = Host()
        for vector in try vectors("refused") {
            let errors = await host.errors(for: vector["request"])
            XCTAssertEqual(errors.map { $0?["errorCode"] }, [vector["errorCode"]])
        }
    }

    @MainActor func testIgnoresWhatIsNotARequest() async throws {
        let host = Host()
        for text in try vectors("ignored") { await host.bridge.receive(try XCTUnwrap(text.string)) }
        XCTAssertEqual(host.sent, [])
    }

    @MainActor func testWritesEveryEvent() async throws {
        let host = Host()
        _ = await host.replies(to: request("ready"))
        for vector in try vectors("events") {
            guard let event = vector["event"]?.string, case .object(let data)? = vector["data"]
            else { return XCTFail("A vector has no event.") }
            host.bridge.emit(event, data)
            XCTAssertEqual(host.sent.last, vector)
        }
    }

    @MainActor func testWritesAnErrorAsJSONInAString() async throws {
        let host = Host()
        host.answer = { _ in throw HostError(.nfcCardLost, "Tag was lost.") }
        let payload = try XCTUnwrap(vectors("errors")[0]["payload"]?.string)
        let errors = await host.errors(for: request("requestReview"))
        XCTAssertEqual(errors, [JSON(parsing: payload)])
    }

    @MainActor func testAnswersWhenNoFeatureDoes() async {
        let host = Host()
        host.answer = { _ in nil }
        let errors = await host.errors(for: request("requestReview"))
        XCTAssertEqual(errors.map { $0?["errorCode"]?.string }, ["unsupported"])
    }

    @MainActor func testHoldsAPurchaseUntilTheNewPageIsReady() async {
        let host = Host()
        _ = await host.replies(to: request("ready"))
        host.bridge.pageStarted()
        host.bridge.emit("purchaseUpdated", ["outcome": .string("Pending"), "purchase": .null])
        XCTAssertEqual(host.sent.count, 1)
        let first = await host.replies(to: request("ready"))
        let second = await host.replies(to: request("ready"))
        XCTAssertEqual(first.map { $0["event"]?.string }, [nil, "purchaseUpdated"])
        XCTAssertEqual(second.count, 1)
    }

    func testReadsAndWritesHex() {
        XCTAssertEqual(Data(hex: "00AF7F80FF"), Data([0, 0xAF, 0x7F, 0x80, 0xFF]))
        XCTAssertEqual(Data([0, 0xAF]).hex, "00AF")
    }
}
