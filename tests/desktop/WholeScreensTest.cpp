#include "description/Describe.h"
#include "desktop/render/OverlayView.h"
#include "desktop/session/PlayerValues.h"
#include "tests/support/Games.h"
#include "tests/support/Suite.h"
#include "tests/support/desktop/OverlayItems.h"
#include "tests/support/player/FakeWindow.h"
#include "translations/Language.h"

#include <QFontMetricsF>

using namespace tsumiki;

namespace {

using player::ScreenKind;

constexpr int kItems = 40;

struct Texts {
    std::string name;
    std::string paragraph;
};

Texts textsIn(Language language)
{
    const bool isEnglish = language == Language::English;
    const QString sentence
        = isEnglish ? "It was left at the mill by a traveller, long ago. " : "むかし旅人が水車小屋に置いていったもの。";
    return {isEnglish ? "The Old King's Silver Greatsword" : "いにしえの王の白銀の大剣",
            sentence.repeated(5).trimmed().toStdString()};
}

player::Description crowdedGame(const Project& project, bool byTouch, const Texts& texts)
{
    player::Description game = describeGame(project, byTouch);
    game.title = game.screens.endingTitle = texts.name;
    for (const QString& code : wellKnownLanguages().first(12).mid(2))
        game.languages.push_back({code.toStdString(), nameOfLanguage(code).toStdString()});
    game.slots = duelGame().slots;
    game.options = duelGame().options;
    game.hasMap = game.mayBeSaved = true;
    game.saving = player::Saving::Anywhere;
    game.items.clear();
    for (int at = 0; at < kItems; ++at)
        game.items.push_back({"item" + std::to_string(at), texts.name, texts.paragraph, "sword",
                              at % 2 == 0 ? "accessory" : texts.name, 12'345 * (at + 1), 6172, true});
    game.quests = {{"open", texts.name, {texts.paragraph, "End"}}, {"done", texts.name, {texts.paragraph}}};
    return game;
}

player::Status crowdedStatus(const player::Description& game, const Texts& texts)
{
    player::Status status{.score = "123456", .resultText = texts.paragraph};
    for (const player::ItemDescription& item : game.items)
        status.belongings.items.push_back({item.id, 999, item.id == "item1", {{texts.name, 1234, 5678}, {"HP", 9, 1}}});
    status.belongings.quests = {{"open", 1}, {"done", 1}};
    status.belongings.numbers.assign(8, {"Experience", "12345"});
    status.whereabouts.title = texts.name;
    status.whereabouts.visited = {texts.name, "Cave"};
    status.eventOverlay.counters = {{"coin", "123456"}, {"", texts.name}};
    status.savedGame = R"([["map", "village"]])";
    return status;
}

/// What has to be going on for that screen.
player::Status statusFor(ScreenKind kind, player::Status status, const Texts& texts)
{
    std::optional<player::Speech>& speech = status.eventOverlay.speech;
    if (kind == ScreenKind::None)
        speech = {.text = texts.name, .name = texts.name, .face = "coin", .choices = {texts.name, "No"}, .age = 999};
    else if (kind == ScreenKind::MessageLog)
        speech = {.text = texts.paragraph, .name = texts.name};
    else if (kind == ScreenKind::TextEntry)
        speech = {.text = texts.name, .isTyped = true};
    else if (kind == ScreenKind::Credits)
        speech = {.text = "# " + texts.name + '\n' + texts.paragraph, .age = 200, .isCredits = true};
    else if (kind == ScreenKind::Shop)
        status.belongings.shop = {.items = {"item0", "item1", "item39"}, .money = 99'999, .moneyIcon = "coin"};
    else if (kind == ScreenKind::Result)
        status.winner = 0;
    return status;
}

QVariantMap partOf(const QQuickItem& item)
{
    return item.property("part").toMap();
}

QString faultOfText(const QQuickItem& item)
{
    const QList<QQuickItem*> children = item.childItems();
    const auto words = std::ranges::find_if(
        children, [](const QQuickItem* child) { return child->inherits("QQuickText") && child->isVisible(); });
    if (words == children.end())
        return {};
    if ((*words)->property("truncated").toBool() || (*words)->height() > item.height() + 1)
        return "is cut short";
    const QRegularExpression word("[A-Za-z0-9]+");
    const QFontMetricsF metrics((*words)->property("font").value<QFont>());
    for (const QRegularExpressionMatch& match : word.globalMatch(item.property("text").toString())) {
        if (metrics.horizontalAdvance(match.captured()) > (*words)->width() + 1)
            return "breaks a word";
    }
    return {};
}

QString faultOfPlace(const QQuickItem& item, const QQuickItem& panel)
{
    constexpr double leastList = 28;
    const bool isInList = partOf(panel)["kind"] == "List";
    const bool isSideways = partOf(panel)["scrollsSideways"].toBool();
    const QRectF place = placeOf(item);
    const QRectF room = placeOf(panel).adjusted(-1, -1, 1, 1);
    const bool fitsAcross = place.left() >= room.left() && place.right() <= room.right();
    const bool fitsDown = place.top() >= room.top() && place.bottom() <= room.bottom();
    if ((!fitsAcross && !isSideways) || (!fitsDown && (!isInList || isSideways)))
        return "is outside its panel";
    return isInList && !fitsDown && panel.height() < leastList ? "is in a list with no room" : QString();
}

void addFaults(const QQuickItem& item, const QQuickItem* panel, QStringList& faults)
{
    const bool isPart = item.property("shown").isValid();
    if (isPart && panel) {
        const QVariantMap part = partOf(item);
        for (const QString& fault : {faultOfText(item), faultOfPlace(item, *panel)}) {
            if (!fault.isEmpty())
                faults << fill("%1 %2 “%3” %4", part["style"].toString(), item.objectName(),
                               part["text"].toString().left(20), fault);
        }
    }
    for (const QQuickItem* child : item.childItems())
        addFaults(*child, isPart ? &item : panel, faults);
}

QStringList faultsOf(GameView& view, const QString& name)
{
    if (const QString folder = qEnvironmentVariable("TSUMIKI_PICTURES"); !folder.isEmpty())
        view.grabWindow().save(fill("%1/%2-%3.png", folder, QTest::currentDataTag(), name));
    QStringList faults;
    addFaults(*view.overlay().property("parts").value<QQuickItem*>(), nullptr, faults);
    return faults.mid(0, 3).replaceInStrings(QRegularExpression("^"), name + ": ");
}

} // namespace

/// Walks every screen, with long texts and many items, for cut text and for parts outside their panel.
/// `TSUMIKI_PICTURES` names a folder for a picture of each.
class WholeScreensTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void init() { QTest::failOnWarning(QRegularExpression("qrc:")); }
    void cleanup() { useLanguage(QLocale("en")); }

    void everyScreenIsWhole_data()
    {
        QTest::addColumn<QString>("locale");
        QTest::addColumn<QSize>("size");
        QTest::addColumn<bool>("byTouch");
        for (const char* locale : {"en", "ja"}) {
            QTest::addRow("%s-360x640", locale) << locale << QSize(360, 640) << true;
            QTest::addRow("%s-640x360", locale) << locale << QSize(640, 360) << true;
            QTest::addRow("%s-640x360-mouse", locale) << locale << QSize(640, 360) << false;
            QTest::addRow("%s-1920x1080", locale) << locale << QSize(1920, 1080) << false;
        }
    }

    void everyScreenIsWhole()
    {
        using enum player::Command;
        QFETCH(QString, locale);
        QFETCH(QSize, size);
        QFETCH(bool, byTouch);
        useLanguage(QLocale(locale));
        const Texts texts = textsIn(currentLanguage());
        const Project project = Game::fromTemplate("adventure").project;
        const player::Description game = crowdedGame(project, byTouch, texts);
        FakeWindow window(game,
                          {{Quit, FullScreen, Language, Licences, SaveMyRun},
                           byTouch ? player::Device::Phone : player::Device::Computer,
                           true,
                           texts.paragraph});
        window.translation = translatePlayerText;
        GameView view;
        view.usePicturesOf(project);
        view.resize(size);
        window.presenter.resize(size.width(), size.height());
        const OverlayView overlayView(view, window.presenter.overlay());

        QStringList faults;
        const QStringList names = QString::fromUtf8(std::string(namingOf(ScreenKind::None).members)).split(", ");
        for (int at = 0; at < names.size(); ++at) {
            const auto kind = static_cast<ScreenKind>(at);
            window.presenter.startMatch();
            window.presenter.noteFrame(statusFor(kind, crowdedStatus(game, texts), texts), player::Cause::Live);
            window.presenter.showScreen(kind, "hat");
            QCOMPARE(window.screen().kind, kind);
            faults << faultsOf(view, names[at]);
            for (const char* id : {"tab-equipment", "tab-quests", "tab-map", "tab-system", "item-item39", "tab-sell"}) {
                if (!window.screen().root.find(id) || (kind == ScreenKind::GameMenu && !QString(id).startsWith("tab")))
                    continue;
                window.presenter.menu().press(id);
                faults << faultsOf(view, names[at] + '-' + id);
            }
        }
        QVERIFY2(faults.isEmpty(), qPrintable(faults.join('\n')));
    }
};

TSUMIKI_TEST(WholeScreensTest)
#include "WholeScreensTest.moc"
