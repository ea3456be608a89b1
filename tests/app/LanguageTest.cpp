#include "app/language/Language.h"
#include "core/io/MapFile.h"
#include "core/io/drawing/CatalogueFile.h"
#include "core/io/export/GeoJson.h"
#include "core/io/export/Heightmap.h"
#include "core/io/tactics/CheckTable.h"
#include "core/sample/SampleMap.h"
#include "core/sight/SightIndex.h"
#include "core/tactics/Judge.h"
#include "core/terrain/Error.h"
#include "tests/support/TestFiles.h"
#include "tests/support/Tour.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QDoubleSpinBox>
#include <QLabel>
#include <QLibraryInfo>
#include <QMenu>
#include <QMenuBar>
#include <QPushButton>
#include <QScrollArea>
#include <QToolButton>

using namespace defilade;
using namespace defilade::test;

namespace {

void noteSharedLetters(const QStringList& texts, std::set<QString>& faults)
{
    std::map<QKeySequence, QString> taken;
    for (const QString& text : texts) {
        const QKeySequence keys = QKeySequence::mnemonic(text);
        if (!keys.isEmpty() && !taken.emplace(keys, text).second)
            faults.insert(QStringLiteral("“%1” and “%2” share a letter").arg(taken[keys], text));
    }
}

QStringList textsOf(const QList<QAction*>& actions)
{
    QStringList texts;
    for (const QAction* action : actions)
        texts << action->text();
    return texts;
}

void noteSharedLetters(const QWidget& shown, std::set<QString>& faults)
{
    QStringList texts;
    for (const QWidget* widget : shown.findChildren<QWidget*>()) {
        const auto* label = qobject_cast<const QLabel*>(widget);
        if (qobject_cast<const QMenu*>(widget))
            noteSharedLetters(textsOf(widget->actions()), faults);
        else if (qobject_cast<const QMenuBar*>(widget))
            texts << textsOf(widget->actions());
        else if (widget->isVisible() && !qobject_cast<const QToolButton*>(widget) &&
                 (label ? label->buddy() != nullptr : widget->inherits("QAbstractButton")))
            texts << widget->property("text").toString();
    }
    noteSharedLetters(texts, faults);
}

/// How much wider it would have to be to show its words whole.
int shortfallOf(const QWidget& widget)
{
    if (const auto* label = qobject_cast<const QLabel*>(&widget))
        return label->wordWrap() || label->objectName() == "facts" /* as many as fit */ ? 0
                                                                                        : label->sizeHint()
                                                                                                  .width() -
                                                                                              label->width();
    if (const auto* box = qobject_cast<const QComboBox*>(&widget))
        return box->fontMetrics().horizontalAdvance(box->currentText()) + 24 - box->width();
    if (const auto* area = qobject_cast<const QScrollArea*>(&widget))
        return area->widget()->width() - area->viewport()->width();
    const auto* tool = qobject_cast<const QToolButton*>(&widget);
    const bool isIcon = tool && tool->toolButtonStyle() == Qt::ToolButtonIconOnly && !tool->icon().isNull();
    const bool hasWords = !isIcon && !widget.property("text").toString().isEmpty();
    const bool isButton =
        hasWords && widget.inherits("QAbstractButton") && !widget.inherits("QCommandLinkButton");
    return isButton || widget.inherits("QTabBar") ? widget.sizeHint().width() - widget.width() : 0;
}

void noteClipping(const QWidget& shown, const QString& where, std::set<QString>& faults)
{
    if (shown.width() > 1366 || shown.height() > 720)
        faults.insert(QStringLiteral("%1 takes %2 × %3").arg(where).arg(shown.width()).arg(shown.height()));
    for (const QWidget* widget : shown.findChildren<QWidget*>())
        if (!widget->visibleRegion().isEmpty() && shortfallOf(*widget) > 2)
            faults.insert(QStringLiteral("%1 lacks %2 px").arg(describe(*widget)).arg(shortfallOf(*widget)));
}

/// Every file that is written for other programs, by name.
QMap<QString, QByteArray> filesOf(const Document& map)
{
    const QTemporaryDir folder;
    Progress progress;
    saveMap(map, folder.filePath("map.defilade"));
    exportCatalogue(map.catalogue(), folder.filePath("catalogue.json"));
    exportGeoJson(map, allVectorLayers(), folder.filePath("map.geojson"), progress);
    exportHeightmap(map, Engine::Unity, HeightFormat::Raw, folder.filePath("heights.raw"), progress);
    const SightIndex index(map.terrain());
    const auto verdicts = Judge(map, index).verdictsOn(SavedChecks::of(map));
    QMap<QString, QByteArray> files{{"checks.csv", checkTableOf(map, verdicts).toUtf8()}};
    for (const QString& name : QDir(folder.path()).entryList(QDir::Files))
        files[name] = contentsOf(folder.filePath(name));
    return files;
}

} // namespace

class LanguageTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    // First, because the hex rule sets keep the names of the first language, and German's are the longest.
    void everyMenuAndDialogFitsAndHasItsOwnLetters_data()
    {
        QTest::addColumn<QString>("code");
        for (const QString& code : Language::codes())
            QTest::newRow(qPrintable(code)) << code;
    }

    void everyMenuAndDialogFitsAndHasItsOwnLetters()
    {
        QFETCH(const QString, code);
        const Language language(code);
        Editor editor;
        std::set<QString> faults;
        tour(editor, [&](QWidget& shown, const QString& where) {
            noteSharedLetters(shown, faults);
            noteClipping(shown, where, faults);
        });
        QVERIFY(noneOf(faults));
    }

    void theSystemChoosesUnlessTheUserHas_data()
    {
        QTest::addColumn<QString>("chosen");
        QTest::addColumn<QString>("system");
        QTest::addColumn<QString>("fileMenu");
        QTest::addColumn<QString>("oneAndAHalf");
        QTest::newRow("Austria") << "" << "de_AT" << "&Datei" << "1,5";
        QTest::newRow("Quebec") << "system" << "fr_CA" << "&Fichier" << "1,5";
        QTest::newRow("Poland gets English, with its own numbers") << "" << "pl_PL" << "&File" << "1,5";
        QTest::newRow("no locale") << "" << "C" << "&File" << "1.5";
        QTest::newRow("German in Ohio") << "de" << "en_US" << "&Datei" << "1,5";
        QTest::newRow("German in Zurich keeps its point") << "de" << "de_CH" << "&Datei" << "1.5";
        QTest::newRow("English in Germany keeps its comma") << "en" << "de_DE" << "&File" << "1,5";
        QTest::newRow("a setting that we don't know") << "../xx" << "fr_FR" << "&Fichier" << "1,5";
    }

    void theSystemChoosesUnlessTheUserHas()
    {
        QFETCH(const QString, chosen);
        QFETCH(const QString, system);
        const Language language(chosen, QLocale(system));
        QTEST(QCoreApplication::translate("Menus", "&File"), "fileMenu");
        QTEST(QLocale().toString(1.5), "oneAndAHalf");
    }

    void theViewMenuSavesTheChoiceAndSaysWhoTranslated()
    {
        Editor editor;
        editor.window().files().openSample();
        QVERIFY(editor.find<QAction>("language-system").isChecked());
        QCOMPARE(editor.find<QAction>("language-en").text(), "English");
        QVERIFY(editor.find<QAction>("language-de").text().contains("Sprachmodell"));
        QVERIFY(editor.find<QAction>("language-fr").text().contains("modèle de langage"));
        editor.onDialog([](QWidget& box) { QTest::keyClick(&box, Qt::Key_Escape); });
        editor.find<QAction>("language-fr").trigger();
        QCOMPARE(editor.window().settings().value("language").toString(), "fr");
        QVERIFY(editor.window().isVisible());
    }

    void qtsOwnDialogsFollow()
    {
        if (!QFile::exists(QLibraryInfo::path(QLibraryInfo::TranslationsPath) + "/qtbase_de.qm"))
            QSKIP("Qt's translations are not installed");
        const Language german("de");
        QCOMPARE(QDialogButtonBox(QDialogButtonBox::Cancel).buttons().first()->text().remove('&'),
                 "Abbrechen");
    }

    void englishHasItsPlurals()
    {
        const Language english("en");
        QCOMPARE(QCoreApplication::translate("LineTools", "Build %n Bridge(s)", nullptr, 1),
                 "Build a Bridge");
        QCOMPARE(QCoreApplication::translate("LineTools", "Build %n Bridge(s)", nullptr, 3),
                 "Build 3 Bridges");
    }

    void theCoresErrorsAreTranslated()
    {
        const Language french("fr");
        Editor editor;
        editor.onMessage(QMessageBox::Ok);
        editor.window().files().open("/nowhere.defilade");
        QVERIFY2(editor.lastMessage().contains("Impossible d’ouvrir"), qPrintable(editor.lastMessage()));
        try {
            openMap("/nowhere.defilade");
            QFAIL("it opened");
        } catch (const Error& error) {
            QVERIFY2(error.message().endsWith("ce fichier n’existe pas"), error.what());
        }
    }

    void numberFieldsTakeAndShowTheLocalesComma()
    {
        const Language german("de", QLocale("de_DE"));
        Editor editor;
        editor.window().files().openSample();
        const auto grove = [&] { return editor.terrain().catalogue()[CoverCode::Grove].height; };
        const auto boxes = editor.window().findChildren<QDoubleSpinBox*>();
        const auto box = std::ranges::find(boxes, QString("Höhe: Hain"), &QWidget::accessibleName);
        QVERIFY(box != boxes.end());
        QCOMPARE((*box)->text(), "5,0 m");
        Editor::type(**box, "7,5");
        QTRY_COMPARE(grove(), 75_dm);
    }

    void filesAreTheSameInEveryLanguage()
    {
        const Document map = sampleMap();
        const QMap<QString, QByteArray> plain = filesOf(map);
        QVERIFY(plain.size() > 6);
        for (const char* system : {"de_DE", "fr_FR", "ar_EG"}) {
            const Language language({}, QLocale(system));
            const QMap<QString, QByteArray> local = filesOf(map);
            QCOMPARE(local.keys(), plain.keys());
            for (const QString& name : plain.keys())
                QVERIFY2(local[name] == plain[name], qPrintable(name + " in " + system));
        }
    }

    void theCommandLineIgnoresTheLocale()
    {
        const QTemporaryDir folder;
        saveMap(sampleMap(), folder.filePath("m.defilade"));
        const auto transcript = [&] {
            QString all;
            for (const char* command :
                 {"--help", "info m.defilade", "check m.defilade", "check m.defilade --json",
                  "los m.defilade --from 106,172 --to 290,20", "info .", "info m.defilade --x",
                  "route m.defilade --from 20,280 --to 280,20"}) {
                const CliResult result = runCli(folder.path(), command);
                all += QString::number(result.status) + result.out + result.error;
            }
            return all;
        };
        const QString plain = transcript();
        QVERIFY2(plain.contains("Blocked by") && plain.contains("passing"), qPrintable(plain));
        for (const char* name : {"LC_ALL", "LANGUAGE"})
            qputenv(name, "de_DE.UTF-8");
        const QString german = transcript();
        for (const char* name : {"LC_ALL", "LANGUAGE"})
            qunsetenv(name);
        QCOMPARE(german, plain);
    }
};

WINDOW_TEST_MAIN(LanguageTest)
#include "LanguageTest.moc"
