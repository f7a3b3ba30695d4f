#include "KindsPanel.h"

#include "AppearanceFields.h"
#include "KeyList.h"
#include "Layouts.h"
#include "LivePreview.h"
#include "SolidFields.h"

#include <QLabel>

namespace tsumiki {

namespace {

Result<Json> freshKind()
{
    return toJson(Kind{.appearance = {.shape = Appearance::Shape::Sphere, .color = "#ffcc33"}});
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
    m_looks->addHeading(tr("Body"));
    m_looks->addSection(describedFields<Kind>(), Section::Body);
    addSolidFields(*m_looks);
    m_conduct->addHeading(tr("Moving by itself"));
    m_conduct->addSection(describedFields<Kind>(), Section::Moving);
    m_conduct->addHeading(tr("When a player touches it"));
    m_conduct->addSection(describedFields<Kind>(), Section::Touching);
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

void KindsPanel::showKind()
{
    m_looks->setRoot(m_kinds->currentPointer());
    m_conduct->setRoot(m_kinds->currentPointer());
    m_preview->showGame(yardWith(m_document.project(), m_document.project().settings.kinds.value(m_kinds->current())));
}

} // namespace tsumiki
