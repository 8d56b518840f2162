import StoreKit
import YaLlegaBridge

/// StoreKit 2. The gateway verifies each transaction with Apple; only then does the page have it finished.
@MainActor final class Store: Feature {
    private unowned let bridge: Bridge

    init(bridge: Bridge) {
        self.bridge = bridge
        // Renewals, approvals, and whatever the last launch left unfinished.
        Task {
            for await case .verified(let transaction) in Transaction.updates where transaction.revocationDate == nil {
                report("Purchased", transaction)
            }
        }
    }

    func handle(_ call: Call) async throws -> JSON? {
        switch call.message {
        case .getOffers:
            return .array(try await products(call.texts("subscriptionIds") + call.texts("productIds")).map(offer))
        case .getPurchases:
            return .array(await owned().map(describe))
        case .startPurchase:
            guard let product = try await products([call.text("productId")]).first,
                let account = UUID(uuidString: call.text("accountToken"))
            else { throw HostError(.failed, "The App Store does not sell this product.") }
            if await owned().contains(where: { $0.productID == product.id }) { throw HostError(.alreadyOwned, product.id) }
            Task { await buy(product, account: account) }
        case .finishPurchase:
            for await case .verified(let transaction) in Transaction.unfinished where String(transaction.id) == call.text("token") {
                await transaction.finish()
            }
        default:
            return nil
        }
        return JSON.null
    }

    private func products(_ ids: [String]) async throws -> [Product] {
        do {
            return try await Product.products(for: ids)
        } catch {
            throw HostError(.storeUnavailable, error.localizedDescription)
        }
    }

    private func owned() async -> [Transaction] {
        var transactions: [Transaction] = []
        for await case .verified(let transaction) in Transaction.currentEntitlements { transactions.append(transaction) }
        return transactions
    }

    private func buy(_ product: Product, account: UUID) async {
        switch try? await product.purchase(options: [.appAccountToken(account)]) {
        case .success(.verified(let transaction))?: report("Purchased", transaction)
        case .userCancelled?: report("Canceled")
        case .pending?: report("Pending")
        default: report("Failed")
        }
    }

    private func report(_ outcome: String, _ transaction: Transaction? = nil) {
        bridge.emit("purchaseUpdated", ["outcome": .string(outcome), "purchase": transaction.map(describe) ?? .null])
    }

    private func kind(_ type: Product.ProductType) -> JSON { .string(type == .autoRenewable ? "subscription" : "lifetime") }

    private func describe(_ transaction: Transaction) -> JSON {
        .object([
            "kind": kind(transaction.productType), "productId": .string(transaction.productID),
            "token": .string(String(transaction.id)),
        ])
    }

    private func offer(_ product: Product) -> JSON {
        let letters: [Product.SubscriptionPeriod.Unit: String] = [.day: "D", .week: "W", .month: "M", .year: "Y"]
        let period = (product.subscription?.subscriptionPeriod).map { "P\($0.value)\(letters[$0.unit] ?? "D")" }
        return .object([
            "kind": kind(product.type), "productId": .string(product.id), "basePlanId": .null,
            "price": .string(product.displayPrice), "period": JSON(period),
        ])
    }
}
