#include "desktop/session/PlayerValues.h"

#include "translations/Language.h"

#include <QSettings>

namespace tsumiki {
namespace {

constexpr auto kGameLanguageSetting = "gameLanguage";

} // namespace

std::string translatePlayerText(const std::string& english)
{
    return QCoreApplication::translate("Script", english.c_str()).toStdString();
}

PlayedLanguage::PlayedLanguage(const player::Description& game)
    : m_codes{QString::fromStdString(game.language)}, m_isChosen(game.languages.size() > 1)
{
    if (m_isChosen)
        m_codes << QString::fromStdString(game.languages.front().code);
}

std::string PlayedLanguage::translate(const std::string& english) const
{
    if (!m_isChosen)
        return translatePlayerText(english);
    static const std::unique_ptr<QTranslator> japanese = translatorFor(QLocale::Japanese);
    const bool isJapanese = m_codes.front().section('-', 0, 0) == u"ja";
    const QString text = isJapanese ? japanese->translate("Script", english.c_str()) : QString();
    return text.isEmpty() ? english : text.toStdString();
}

QStringList usersLanguages()
{
    QStringList codes{QSettings().value(kGameLanguageSetting).toString()};
    // Tsumiki also speaks English to those who have not asked for it.
    if (currentLanguage() != Language::English || !chosenLanguage().isEmpty())
        codes << studioLanguage();
    return codes + QLocale().uiLanguages();
}

void rememberLanguage(const QString& code)
{
    QSettings().setValue(kGameLanguageSetting, code);
}

View viewOf(const player::FramePlan& plan, QSize size)
{
    View view{.size = size, .seconds = plan.seconds, .alpha = plan.alpha, .looks = plan.looks};
    view.talkKey = QString::fromStdString(plan.talkKey);
    view.asksForSave = plan.asksForSave;
    if (const auto& mouseLook = plan.mouseLook) {
        view.look = core::Look{mouseLook->yaw, mouseLook->pitch};
        view.turns = mouseLook->turns;
    }
    if (const auto& preview = plan.preview) {
        view.preview = Preview{QString::fromStdString(preview->slot), preview->seat, {}, preview->covered};
        for (const player::Tap& tap : preview->taps)
            view.preview->taps << QPointF(tap.x, tap.y);
    }
    return view;
}

} // namespace tsumiki
