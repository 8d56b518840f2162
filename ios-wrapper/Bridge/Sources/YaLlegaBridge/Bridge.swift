import Foundation

public struct HostError: Error {
    public enum Code: String, Sendable {
        case unknownMessage, invalidParams, unsupported, denied, failed
        case storeUnavailable, alreadyOwned, nfcDisabled, nfcNoSession, nfcCardLost
    }

    let code: Code
    let message: String

    public init(_ code: Code, _ message: String) {
        self.code = code
        self.message = message
    }
}

/// One request, whose parameters have been checked.
public struct Call: Sendable {
    public let message: Message
    let params: JSON

    public func text(_ name: String) -> String { params[name]?.string ?? "" }
    public func texts(_ name: String) -> [String] { params[name]?.items?.compactMap(\.string) ?? [] }
    public func number(_ name: String) -> Double { params[name]?.number ?? 0 }
    public func numbers(_ name: String) -> [Double] { params[name]?.items?.compactMap(\.number) ?? [] }
    public func flag(_ name: String) -> Bool { params[name] == .bool(true) }
}

/// A part of the host that answers some of the messages.
@MainActor public protocol Feature: AnyObject {
    /// The result, or `.none` if the message is another feature's.
    func handle(_ call: Call) async throws -> JSON?
    /// Undoes whatever the last page left running.
    func pageStarted()
}

extension Feature {
    public func pageStarted() {}
}

/// The host's side of docs/bridge.md.
@MainActor public final class Bridge {
    public var features: [Feature] = []
    private let deliver: @MainActor (String) -> Void
    private var held: [String] = []
    private var isReady = false

    public init(deliver: @escaping @MainActor (String) -> Void) { self.deliver = deliver }

    public func pageStarted() {
        isReady = false
        for feature in features { feature.pageStarted() }
    }

    public func receive(_ text: String) async {
        guard let request = JSON(parsing: text), let id = request["id"]?.string else { return }
        do {
            let call = try call(in: request)
            deliver(JSON.object(["id": .string(id), "result": try await answer(call)]).text)
            if call.message == .ready { release() }
        } catch {
            let fault = error as? HostError ?? HostError(.failed, error.localizedDescription)
            let payload = JSON.object(["errorCode": .string(fault.code.rawValue), "errorMessage": .string(fault.message)])
            deliver(JSON.object(["id": .string(id), "error": .string(payload.text)]).text)
        }
    }

    public func emit(_ event: String, _ data: [String: JSON] = [:]) {
        let text = JSON.object(["event": .string(event), "data": .object(data)]).text
        if event == "purchaseUpdated" && !isReady { held.append(text) } else { deliver(text) }
    }

    private func call(in request: JSON) throws -> Call {
        let name = request["name"]?.string ?? ""
        guard let message = Message(rawValue: name) else { throw HostError(.unknownMessage, name) }
        let params = request["params"] ?? .null
        if let fault = message.fault(in: params) { throw HostError(.invalidParams, "\(name): \(fault)") }
        return Call(message: message, params: params)
    }

    private func answer(_ call: Call) async throws -> JSON {
        if call.message == .ready { return .null }
        for feature in features {
            if let result = try await feature.handle(call) { return result }
        }
        throw HostError(.unsupported, call.message.rawValue)
    }

    private func release() {
        isReady = true
        for text in held { deliver(text) }
        held = []
    }
}
