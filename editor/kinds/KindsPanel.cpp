#include "KindsPanel.h"

#include "AppearanceFields.h"
#include "Entities.h"
#include "KeyList.h"
#include "Layouts.h"
#include "LivePreview.h"

#include <QLabel>

namespace tsumiki {

namespace {

/// Slower than a player, who can then get away.
constexpr int kRoamingSpeed = 70;

Result<Json> freshKind()
{
    return Json{{"body", "ghost"}, {"radius", 300}, {"appearance", {{"shape", "sphere"}, {"color", "#ffcc33"}}}};
}

} // namespace

KindsPanel::KindsPanel(Document& document, QWidget* parent)
    : QWidget(parent),
      m_document(document),
      m_kinds(new KeyList(document, tr("Kinds"), "/kinds", freshKind, Named::Kind)),
      m_looks(new SettingsForm(document)),
      m_conduct(new SettingsForm(document)),
      m_preview(new LivePreview),
      m_inspector(scrolling(m_conduct))
{
    m_looks->addHeading(tr("Appearance"));
    addAppearanceFields(*m_looks);
    addBodyFields();
    addConductFields();
    m_preview->setCamera(OrbitCamera(0, 22, 7, {0, 0.6F, 0}));
    m_preview->setRunning(true);
    m_kinds->setContentsMargins(6, 0, 0, 6);
    QWidget* hint = hintLabel(
        tr("Add a kind with +, then drag it from the Project panel onto the map. Click here to steer a walker."));
    fillWith(this, sideBySide(sideBySide(m_kinds, scrolling(m_looks), 40), column({m_preview, hint}, m_preview), 60));
    connect(m_kinds, &KeyList::currentChanged, this, &KindsPanel::showKind);
}

void KindsPanel::select(const QString& kind)
{
    m_kinds->select(kind);
}

void KindsPanel::addBodyFields()
{
    SettingsForm& form = *m_looks;
    const core::Kind usual;
    const auto inBlocks = [](int units) { return SettingsForm::blocks(static_cast<double>(units) / core::kBlock); };
    const auto isWalker = [&form] { return form.value("body") == "walker"; };
    const auto isRigid = [&form] { return form.value("body") == "rigid"; };
    form.addHeading(tr("Body"));
    form.addChoice(tr("Type"), "body",
                   {{tr("Ghost: passes through"), "ghost"},
                    {tr("Walker: falls and jumps"), "walker"},
                    {tr("Bouncer: rebounds"), "bouncer"},
                    {tr("Rigid: tumbles"), "rigid"}});
    form.addNumber(tr("Radius"), "radius", inBlocks(usual.radius));
    form.showOnlyIf(form.addNumber(tr("Height"), "height", inBlocks(usual.height)), isWalker);
    constexpr double unitsATick = static_cast<double>(core::kBlock) / core::kTicksPerSecond;
    form.showOnlyIf(
        form.addNumber(tr("Speed"), "speed", {0, 1000, usual.speed / unitsATick, unitsATick, tr(" blocks/s")}),
        [&form, isWalker] { return isWalker() || !form.value("moves").is_null(); });
    form.showOnlyIf(form.addNumber(tr("Jump"), "jump", inBlocks(usual.jump)), isWalker);
    form.showOnlyIf(form.addNumber(tr("Gravity"), "gravity", {0, 10'000, static_cast<double>(usual.gravity)}),
                    [isWalker, isRigid] { return isWalker() || isRigid(); });
    const auto colliders = [this] {
        std::vector<Choice> choices{{Text::tr("Box"), "box"},
                                    {Text::tr("Sphere"), "sphere"},
                                    {Text::tr("Capsule"), "capsule"},
                                    {Text::tr("Cylinder"), "cylinder"}};
        for (const QString& model : assetsOfType(m_document.project(), AssetType::Model))
            choices.push_back({fill(tr("Hull of %1"), model), model});
        return choices;
    };
    for (QWidget* field :
         {form.addChoice(tr("Collider"), "collider", colliders),
          form.addNumber(tr("Height"), "height", SettingsForm::blocks(0, 1000, tr("As wide as it is"))),
          form.addNumber(tr("Mass"), "mass", {0.01, 1'000'000, 1, 0}),
          form.addNumber(tr("Friction"), "friction", {0, 1, 0.6, 0}),
          form.addNumber(tr("Bounce"), "bounce", {0, 1, 0.2, 0})})
        form.showOnlyIf(field, isRigid);
    form.addNumber(tr("Most at once"), "max", {0, core::kMaxEntities, core::kMaxEntities});
}

void KindsPanel::addConductFields()
{
    SettingsForm& form = *m_conduct;
    form.addHeading(tr("Moving by itself"));
    QComboBox* moves = comboBox("moves");
    connect(moves, &QComboBox::activated, this, [&form, moves] {
        Json kind = form.value({});
        kind.erase("moves");
        if (const Json way = chosenIn(moves); !way.is_null())
            kind.update({{"moves", way}, {"speed", kind.value("speed", kRoamingSpeed)}});
        form.write({}, kind);
    });
    form.addField(tr("Moves"), moves, [&form, moves] {
        showChoices(moves,
                    {{tr("Stays still"), nullptr},
                     {tr("Patrols"), "patrol"},
                     {tr("Chases the player"), "chase"},
                     {tr("Wanders"), "wander"}},
                    form.value("moves"));
    });
    form.showOnlyIf(form.addNumber(tr("Range"), "range",
                                   SettingsForm::blocks(static_cast<double>(core::Kind().range) / core::kBlock)),
                    [&form] { return !form.value("moves").is_null(); });

    form.addHeading(tr("When a player touches it"));
    form.addChoice(tr("Result"), "touch/result",
                   {{tr("Nothing"), nullptr},
                    {tr("Collect it"), "collect"},
                    {tr("Get hurt"), "hurt"},
                    {tr("Win"), "win"},
                    {tr("Go to a map"), "map"}});
    form.showOnlyIf(form.addNumber(tr("Score"), "touch/score", {-1'000'000, 1'000'000, 1}),
                    [&form] { return form.value("touch/result") == "collect"; });
    const auto maps = [this] {
        std::vector<Choice> choices{{tr("Choose a map"), nullptr}};
        for (const auto& map : m_document.project().maps)
            choices.push_back({map.first, map.first});
        return choices;
    };
    form.showOnlyIf(form.addChoice(tr("Map"), "touch/map", maps),
                    [&form] { return form.value("touch/result") == "map"; });
    form.showOnlyIf(form.addAsset(tr("Sound"), "touch/sound", AssetType::Sound),
                    [&form] { return !form.value("touch").is_null(); });
}

void KindsPanel::showKind()
{
    m_looks->setRoot(m_kinds->currentPointer());
    m_conduct->setRoot(m_kinds->currentPointer());
    m_preview->showGame(
        yardWith(m_document.project(), m_kinds->currentPointer() ? m_looks->value({}) : Json::object()));
}

} // namespace tsumiki
