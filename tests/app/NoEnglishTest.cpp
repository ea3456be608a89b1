#include "tests/support/Tour.h"

#include <QAbstractItemView>
#include <QAction>
#include <QComboBox>
#include <QMutex>
#include <QRegularExpression>
#include <QTabBar>
#include <QTranslator>

using namespace defilade;
using namespace defilade::test;

namespace {

/// German in ⟦brackets⟧, so that what never came through here stands out. It notes what it had no German for.
class MarkedGerman : public QTranslator {
public:
    QString translate(const char* context, const char* source, const char* comment, int count) const override
    {
        const bool isQts = context[0] == 'Q';
        const QString german = isQts ? source : QTranslator::translate(context, source, comment, count);
        const QMutexLocker lock(&m_mutex);
        if (german.isEmpty() && *source != 0 && context != std::string_view("CloseButton"))
            m_missed.insert(QStringLiteral("no German for %1: %2").arg(context, source));
        return *source != 0 ? "⟦" + german + "⟧" : QString();
    }

    std::set<QString> missed() const
    {
        const QMutexLocker lock(&m_mutex);
        return m_missed;
    }

private:
    mutable QMutex m_mutex;
    mutable std::set<QString> m_missed;
};

void addTexts(const QAbstractItemModel& model, QStringList& texts)
{
    for (int column = 0; column < model.columnCount(); ++column) {
        texts << model.headerData(column, Qt::Horizontal).toString();
        for (int row = 0; row < model.rowCount(); ++row)
            for (const auto role : {Qt::DisplayRole, Qt::ToolTipRole})
                texts << model.index(row, column).data(role).toString();
    }
}

QStringList textsOf(const QWidget& widget)
{
    QStringList texts;
    for (const char* name : {"text", "title", "description", "windowTitle", "toolTip", "accessibleName",
                             "prefix", "suffix", "specialValueText", "placeholderText", "plainText"})
        texts << widget.property(name).toString();
    for (const QAction* action : widget.actions())
        texts << action->text();
    if (const auto* tabs = qobject_cast<const QTabBar*>(&widget))
        for (int index = 0; index < tabs->count(); ++index)
            texts << tabs->tabText(index);
    if (const auto* box = qobject_cast<const QComboBox*>(&widget))
        for (int index = 0; index < box->count(); ++index)
            texts << box->itemText(index);
    // The bake rules are OpenStreetMap's tags, which are English everywhere.
    const auto* view = qobject_cast<const QAbstractItemView*>(&widget);
    if (view && view->model() && !widget.window()->inherits("defilade::RulesDialog"))
        addTexts(*view->model(), texts);
    return texts;
}

bool hasUnmarkedWord(const QString& shown)
{
    static const QRegularExpression marked("⟦[^⟦⟧]*(⟧|$)|^[^⟦⟧]*⟧|<[^<>]*>");
    static const QRegularExpression names("Defilade|Wadi Zeitun|Unity|Unreal|"
                                          "Godot|#[0-9a-f]{6}|^(Deutsch|Français|English)\\b.*");
    static const QRegularExpression word("[A-Za-z][a-z]{2}");
    QString text = shown;
    while (text.contains(marked))
        text.remove(marked);
    return text.remove(names).contains(word);
}

} // namespace

class NoEnglishTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void inGermanNothingIsLeftInEnglish()
    {
        MarkedGerman german;
        QVERIFY(german.load(":/i18n/defilade_de.qm"));
        QCoreApplication::installTranslator(&german);
        Editor editor;
        std::set<QString> faults;
        std::set<QString> seen;
        tour(editor, [&](QWidget& shown, const QString&) {
            for (const QWidget* widget : shown.findChildren<QWidget*>() + QWidgetList{&shown})
                for (const QString& text : textsOf(*widget))
                    if (seen.insert(text).second && hasUnmarkedWord(text))
                        faults.insert(QStringLiteral("“%1” on %2").arg(text, describe(*widget)));
        });
        faults.merge(german.missed());
        QVERIFY(noneOf(faults));
        QVERIFY(seen.size() > 800);
    }
};

WINDOW_TEST_MAIN(NoEnglishTest)
#include "NoEnglishTest.moc"
