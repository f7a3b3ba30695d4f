#include "project/model/PictureName.h"

#include <QRegularExpression>

namespace tsumiki {

PictureName PictureName::from(const QString& text)
{
    static const QRegularExpression withFrame(R"(\A([^/]+)/(0|[1-9][0-9]{0,5})\z)");
    const QRegularExpressionMatch match = withFrame.match(text);
    return match.hasMatch() ? PictureName{match.captured(1), match.captured(2).toInt()} : PictureName{text};
}

QString PictureName::text() const
{
    return frame ? name + '/' + QString::number(*frame) : name;
}

void visitPictureName(Json& text, const std::function<void(Json&, Named)>& visit)
{
    const PictureName picture = PictureName::from(text.get<QString>());
    Json name = picture.name;
    visit(name, picture.frame ? Named::Sprite : resolved(Named::Picture, picture.name));
    text = PictureName{name.get<QString>(), picture.frame}.text();
}

} // namespace tsumiki
