#include "editor/kinds/KindsPanel.h"

#include "editor/edits/TouchPreset.h"
#include "editor/kinds/JumpArc.h"
#include "editor/kinds/LibraryList.h"
#include "editor/kinds/SolidFields.h"
#include "editor/widgets/AppearanceFields.h"
#include "editor/widgets/EventControls.h"
#include "editor/widgets/KeyList.h"
#include "editor/widgets/Layouts.h"
#include "editor/widgets/LivePreview.h"
#include "editor/widgets/PresetChoice.h"
#include "project/compile/SolidForms.h"

#include <QLabel>

namespace tsumiki {

namespace {

/// In a colour that the fewest kinds have yet.
Json freshKind(const Dictionary<Kind>& kinds)
{
    const QStringList colours{"#4c9be8", "#ffcc33", "#e8554c", "#a06be0", "#ff8c3a", "#3fd0c0", "#f27fb8", "#f2f2f2"};
    const auto usesOfColour = [&](const QString& colour) {
        return std::count_if(kinds.begin(), kinds.end(),
                             [&](const auto& kind) { return kind.second.appearance.color == colour; });
    };
    return toJson(
        Kind{.appearance = {.shape = Appearance::Shape::Sphere, .color = std::ranges::min(colours, {}, usesOfColour)}});
}

} // namespace

KindsPanel::KindsPanel(Document& document, QWidget* parent)
    : QWidget(parent),
      m_document(document),
      m_kinds(new KeyList(
          document, tr("Kinds"), "/kinds",
          [&document] { return Result<Json>(freshKind(document.project().settings.kinds)); }, Named::Kind)),
      m_form(new SettingsForm(document)),
      m_feel(new SettingsForm(document)),
      m_touch(new SettingsForm(document, touchOfCurrentKind())),
      m_arc(new JumpArc),
      m_events(new EventsButton(document, "kindEvents", tr("Its events (%1)…"))),
      m_preview(new LivePreview)
{
    auto* readyMade = new LibraryList(document);
    m_inspector = readyMade;
    m_form->addHeading(tr("Appearance"));
    addAppearanceFields(*m_form);
    m_form->addHeading(tr("Body"));
    m_form->addSection(describedFields<Kind>(), Section::Body);
    addSolidFields(*m_form);
    m_feel->layout()->setContentsMargins({});
    m_feel->addHeading(tr("Feel, when it is played"));
    addFeelPresets(*m_feel);
    m_feel->addSection(describedFields<Kind>(), Section::Feel);
    m_form->addRow(m_feel, {},
                   [this] { return m_form->value("body") == "walker" && m_form->value("moves").is_null(); });
    addConduct();
    m_preview->setRunning(true);
    m_kinds->setContentsMargins(6, 0, 0, 6);
    QWidget* hint = hintLabel(
        tr("Add a kind with +, then drag it from the Project panel onto the map. Click here to steer a walker."));
    fillWith(this,
             sideBySide(sideBySide(m_kinds, scrolling(m_form), 32), column({m_preview, m_arc, hint}, m_preview), 64));
    connect(m_kinds, &KeyList::currentChanged, this, &KindsPanel::showKind);
    connect(m_events, &EventsButton::wanted, this, &KindsPanel::eventsWanted);
    connect(readyMade, &LibraryList::addedKind, this, &KindsPanel::select);
    fitCameraTo({});
}

SettingsForm::Subject KindsPanel::touchOfCurrentKind()
{
    const auto read = [this] {
        return Json{{"touch", toJson(touchPresetOf(m_document.project().settings, m_kinds->current()))}};
    };
    const auto write = [this](const Json& form, int gesture) {
        const auto preset = fromJson<TouchPreset>(form.value("touch", Json::object()));
        m_document.editSettings([&](Settings& settings) { setTouchPreset(settings, m_kinds->current(), preset); },
                                SettingsForm::tr("Change a setting"), gesture);
        return Result<>();
    };
    return {.read = read, .write = write};
}

void KindsPanel::addConduct()
{
    m_form->addHeading(tr("Moving by itself"));
    m_form->addSection(describedFields<Kind>(), Section::Moving);
    m_form->addHeading(tr("Fighting"));
    m_form->addSection(describedFields<Kind>(), Section::Fighting);
    m_form->addHeading(tr("When a player touches it"));
    m_touch->layout()->setContentsMargins({});
    m_touch->addSection(describedFields<TouchPreset>(), Section::General, "touch");
    m_form->addRow(m_touch);
    m_form->addHeading(tr("Anything else"));
    m_form->addRow(m_events);
}

void KindsPanel::select(const QString& kind)
{
    m_kinds->select(kind);
}

void KindsPanel::showKind()
{
    m_form->setRoot(m_kinds->currentPointer());
    m_feel->setRoot(m_kinds->currentPointer());
    m_touch->setRoot(m_kinds->currentPointer() ? std::optional(Json::json_pointer()) : std::nullopt);
    const Kind kind = m_document.project().settings.kinds.value(m_kinds->current());
    m_arc->showKind(kind);
    m_events->setOwner(EventOwner{EventOwner::Sort::Kind, m_kinds->current()});
    m_preview->showGame(yardWith(m_document.project(), kind));
    fitCameraTo(kind);
}

void KindsPanel::fitCameraTo(const Kind& kind)
{
    constexpr float defaultSide = 2 * core::kBlock;
    const core::Vec3 size = drawnSizeOf(m_document.project(), kind);
    const float remoteness = std::max(static_cast<float>(std::max({size.x, size.y, size.z})) / defaultSide, 1.0F);
    // Otherwise it stays where the user has turned it.
    if (std::exchange(m_remoteness, remoteness) != remoteness)
        m_preview->setCamera(OrbitCamera(0, 22, 7 * remoteness, {0, 0.6F * remoteness, 0}));
}

} // namespace tsumiki
