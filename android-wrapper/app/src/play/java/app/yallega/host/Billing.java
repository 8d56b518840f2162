package app.yallega.host;

import android.app.Activity;
import app.yallega.protocol.Bridge;
import app.yallega.protocol.Call;
import app.yallega.protocol.Feature;
import app.yallega.protocol.Json;
import com.android.billingclient.api.BillingClient;
import com.android.billingclient.api.BillingClient.BillingResponseCode;
import com.android.billingclient.api.BillingClient.ProductType;
import com.android.billingclient.api.BillingClientStateListener;
import com.android.billingclient.api.BillingFlowParams;
import com.android.billingclient.api.BillingResult;
import com.android.billingclient.api.PendingPurchasesParams;
import com.android.billingclient.api.ProductDetails;
import com.android.billingclient.api.Purchase;
import com.android.billingclient.api.QueryProductDetailsParams;
import com.android.billingclient.api.QueryPurchasesParams;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.json.JSONArray;
import org.json.JSONObject;

/** Play Billing. It acknowledges nothing: the gateway does, once Google has confirmed the purchase to it. */
final class Billing extends Feature {
    private interface Then<Value> {
        void accept(Value value);
    }

    private final Activity activity;
    private final Bridge bridge;
    private final BillingClient client;
    /** The calls that wait for the connection. */
    private final List<Call> waiting = new ArrayList<>();

    Billing(Activity activity, Bridge bridge) {
        this.activity = activity;
        this.bridge = bridge;
        client = BillingClient.newBuilder(activity)
                .setListener(this::onPurchasesUpdated)
                .enablePendingPurchases(PendingPurchasesParams.newBuilder().enableOneTimeProducts().build())
                .build();
    }

    @Override
    public boolean handle(Call call) {
        switch (call.name) {
            case "finishPurchase":
                call.succeed();
                return true;
            case "getOffers":
            case "getPurchases":
            case "startPurchase":
                if (client.isReady()) answer(call);
                else connectFor(call);
                return true;
            default:
                return false;
        }
    }

    @Override
    public void onDestroy() {
        client.endConnection();
    }

    private void connectFor(Call call) {
        waiting.add(call);
        if (waiting.size() > 1) return;
        client.startConnection(new BillingClientStateListener() {
            @Override
            public void onBillingSetupFinished(BillingResult result) {
                activity.runOnUiThread(() -> {
                    for (Call held : takeWaiting()) if (isOk(held, result)) answer(held);
                });
            }

            @Override
            public void onBillingServiceDisconnected() {
                activity.runOnUiThread(() -> {
                    for (Call held : takeWaiting()) held.fail("storeUnavailable", "Play closed the connection.");
                });
            }
        });
    }

    private List<Call> takeWaiting() {
        List<Call> calls = new ArrayList<>(waiting);
        waiting.clear();
        return calls;
    }

    private void answer(Call call) {
        if (call.name.equals("getOffers")) listOffers(call);
        else if (call.name.equals("startPurchase")) startPurchase(call);
        else owned(call, call::succeed);
    }

    private static boolean isOk(Call call, BillingResult result) {
        int code = result.getResponseCode();
        if (code == BillingResponseCode.OK) return true;
        call.fail(code == BillingResponseCode.ITEM_ALREADY_OWNED ? "alreadyOwned" : "storeUnavailable", result.getDebugMessage());
        return false;
    }

    private void details(Call call, String type, List<String> ids, Then<List<ProductDetails>> then) {
        if (ids.isEmpty()) {
            then.accept(Collections.emptyList());
            return;
        }
        List<QueryProductDetailsParams.Product> products = new ArrayList<>();
        for (String id : ids) products.add(QueryProductDetailsParams.Product.newBuilder().setProductId(id).setProductType(type).build());
        client.queryProductDetailsAsync(QueryProductDetailsParams.newBuilder().setProductList(products).build(), (result, found) -> {
            if (isOk(call, result)) activity.runOnUiThread(() -> then.accept(found.getProductDetailsList()));
        });
    }

    /** Without the discounted offers that are built on them. */
    private static List<ProductDetails.SubscriptionOfferDetails> basePlansOf(ProductDetails product) {
        List<ProductDetails.SubscriptionOfferDetails> plans = new ArrayList<>();
        if (product.getSubscriptionOfferDetails() == null) return plans;
        for (ProductDetails.SubscriptionOfferDetails offer : product.getSubscriptionOfferDetails()) {
            if (offer.getOfferId() == null) plans.add(offer);
        }
        return plans;
    }

    private void listOffers(Call call) {
        details(call, ProductType.SUBS, call.texts("subscriptionIds"), subscriptions ->
                details(call, ProductType.INAPP, call.texts("productIds"), products -> {
                    JSONArray offers = new JSONArray();
                    for (ProductDetails product : subscriptions) {
                        for (ProductDetails.SubscriptionOfferDetails plan : basePlansOf(product)) {
                            ProductDetails.PricingPhase phase = plan.getPricingPhases().getPricingPhaseList().get(0);
                            offers.put(Json.object("kind", "subscription", "productId", product.getProductId(),
                                    "basePlanId", plan.getBasePlanId(), "price", phase.getFormattedPrice(),
                                    "period", phase.getBillingPeriod()));
                        }
                    }
                    for (ProductDetails product : products) {
                        if (product.getOneTimePurchaseOfferDetails() == null) continue;
                        offers.put(Json.object("kind", "lifetime", "productId", product.getProductId(), "basePlanId", null,
                                "price", product.getOneTimePurchaseOfferDetails().getFormattedPrice(), "period", null));
                    }
                    call.succeed(offers);
                }));
    }

    private void startPurchase(Call call) {
        boolean isSubscription = call.text("kind").equals("subscription");
        List<String> id = Collections.singletonList(call.text("productId"));
        details(call, isSubscription ? ProductType.SUBS : ProductType.INAPP, id, found -> {
            BillingFlowParams.ProductDetailsParams.Builder choice = BillingFlowParams.ProductDetailsParams.newBuilder();
            boolean isOnSale = !found.isEmpty() && !isSubscription;
            for (ProductDetails product : found) {
                choice.setProductDetails(product);
                for (ProductDetails.SubscriptionOfferDetails plan : basePlansOf(product)) {
                    if (!plan.getBasePlanId().equals(call.text("basePlanId"))) continue;
                    choice.setOfferToken(plan.getOfferToken());
                    isOnSale = true;
                }
            }
            if (!isOnSale) {
                call.fail("failed", "Play does not sell this product or plan.");
                return;
            }
            BillingFlowParams flow = BillingFlowParams.newBuilder()
                    .setProductDetailsParamsList(Collections.singletonList(choice.build()))
                    .setObfuscatedAccountId(call.text("accountToken"))
                    .build();
            if (isOk(call, client.launchBillingFlow(activity, flow))) call.succeed();
        });
    }

    private void owned(Call call, Then<JSONArray> then) {
        client.queryPurchasesAsync(ofType(ProductType.SUBS), (first, subscriptions) ->
                client.queryPurchasesAsync(ofType(ProductType.INAPP), (second, products) -> {
                    if (!isOk(call, first) || !isOk(call, second)) return;
                    JSONArray paid = new JSONArray();
                    for (Purchase purchase : subscriptions) if (isPaid(purchase)) paid.put(describe(purchase, true));
                    for (Purchase purchase : products) if (isPaid(purchase)) paid.put(describe(purchase, false));
                    then.accept(paid);
                }));
    }

    private void onPurchasesUpdated(BillingResult result, List<Purchase> purchases) {
        if (result.getResponseCode() != BillingResponseCode.OK || purchases == null) {
            report(result.getResponseCode() == BillingResponseCode.USER_CANCELED ? "Canceled" : "Failed", null);
            return;
        }
        // A purchase does not say its kind, and may have been started before this launch.
        client.queryPurchasesAsync(ofType(ProductType.SUBS), (ignored, subscriptions) -> {
            for (Purchase purchase : purchases) {
                boolean isSubscription = purchase.isAutoRenewing();
                for (Purchase known : subscriptions) isSubscription |= known.getPurchaseToken().equals(purchase.getPurchaseToken());
                if (isPaid(purchase)) report("Purchased", describe(purchase, isSubscription));
                else report("Pending", null);
            }
        });
    }

    private void report(String outcome, JSONObject purchase) {
        bridge.emit("purchaseUpdated", "outcome", outcome, "purchase", purchase);
    }

    private static QueryPurchasesParams ofType(String type) {
        return QueryPurchasesParams.newBuilder().setProductType(type).build();
    }

    private static boolean isPaid(Purchase purchase) {
        return purchase.getPurchaseState() == Purchase.PurchaseState.PURCHASED;
    }

    private static JSONObject describe(Purchase purchase, boolean isSubscription) {
        return Json.object("kind", isSubscription ? "subscription" : "lifetime",
                "productId", purchase.getProducts().get(0), "token", purchase.getPurchaseToken());
    }
}
