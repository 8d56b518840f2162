import CoreNFC
import YaLlegaBridge

@MainActor final class CardReader: NSObject, Feature, NFCTagReaderSessionDelegate {
    private unowned let bridge: Bridge
    private var session: NFCTagReaderSession?
    private var card: NFCMiFareTag?

    init(bridge: Bridge) { self.bridge = bridge }

    func handle(_ call: Call) async throws -> JSON? {
        switch call.message {
        case .isNfcAvailable:
            // An iPhone has no NFC switch.
            return .string(NFCTagReaderSession.readingAvailable ? "available" : "unsupported")
        case .startNfcSession:
            close()
            session = NFCTagReaderSession(pollingOption: .iso14443, delegate: self, queue: .main)
            guard let session else { throw HostError(.unsupported, "This device cannot read cards.") }
            session.alertMessage = call.text("message")
            session.begin()
        case .setNfcSessionMessage:
            session?.alertMessage = call.text("message")
        case .nfcTransceiveCommands:
            var replies: [JSON] = []
            for command in call.texts("commands") { replies.append(.string(try await transceive(command))) }
            return .array(replies)
        case .closeNfcSessionWithSuccess:
            close()
        case .closeNfcSessionWithError:
            close(error: call.text("errorMessage"))
        default:
            return nil
        }
        return JSON.null
    }

    func pageStarted() { close() }

    private func transceive(_ command: String) async throws -> String {
        guard let card else { throw HostError(.nfcNoSession, "No card is connected.") }
        guard let apdu = NFCISO7816APDU(data: Data(hex: command)) else { throw HostError(.invalidParams, "commands") }
        do {
            let (data, first, second) = try await card.sendMiFareISO7816Command(apdu)
            return (data + [first, second]).hex
        } catch {
            throw HostError(.nfcCardLost, error.localizedDescription)
        }
    }

    private func close(error: String? = nil) {
        if let error { session?.invalidate(errorMessage: error) } else { session?.invalidate() }
        session = nil
        card = nil
    }

    /// A session that the page has closed, or replaced, ends in silence.
    private func end(_ ended: NFCTagReaderSession, reason: String) {
        guard ended === session else { return }
        close()
        bridge.emit("nfcSessionEnded", ["reason": .string(reason)])
    }

    private func connect(to tag: NFCTag?, in detecting: NFCTagReaderSession) async {
        guard let tag, case .miFare(let found) = tag, found.mifareFamily == .desfire else {
            return end(detecting, reason: "unsupportedCard")
        }
        do {
            try await detecting.connect(to: tag)
        } catch {
            return detecting.restartPolling()
        }
        guard detecting === session else { return }
        card = found
        bridge.emit("nfcCardDetected", ["uid": .string(found.identifier.hex)])
    }

    nonisolated func tagReaderSessionDidBecomeActive(_ session: NFCTagReaderSession) {}

    nonisolated func tagReaderSession(_ session: NFCTagReaderSession, didDetect tags: [NFCTag]) {
        Task { await connect(to: tags.first, in: session) }
    }

    nonisolated func tagReaderSession(_ session: NFCTagReaderSession, didInvalidateWithError error: Error) {
        let reason: String
        switch (error as? NFCReaderError)?.code {
        case .readerSessionInvalidationErrorUserCanceled?: reason = "cancelled"
        case .readerSessionInvalidationErrorSessionTimeout?: reason = "timeout"
        default: reason = "failed"
        }
        Task { await end(session, reason: reason) }
    }
}
