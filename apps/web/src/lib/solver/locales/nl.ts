import { grammarOf } from '@puzzles/grid/internal';
import type { SolverMessages } from '../messages';

const { plural } = grammarOf('nl');

export const messages: SolverMessages = {
  title: 'Binairo en Tectonic oplossen, stap voor stap',
  description:
    'Typ, teken of plak een Binairo (Takuzu) of Tectonic (Suguru). Zie of er één oplossing is, hoe moeilijk de puzzel is en waarom elke stap klopt.',
  heading: 'Oplosser',
  lead: 'Zit je vast? Neem de puzzel hier over en zie waarom elke stap klopt.',

  game: 'Soort',
  columns: 'Kolommen',
  rows: 'Rijen',
  distinctLines: 'Geen gelijke lijnen',
  pen: 'Blok tekenen',
  penDown:
    'Je tekent een blok. Voeg vakjes toe met de pijltjestoetsen of door erop te tikken, en sluit af met Enter.',
  clear: 'Leegmaken',
  help: {
    takuzu: {
      pointer: 'Tik één of twee keer op een vakje om een symbool te plaatsen. Vul alleen de gegevens in.',
      keys: 'Of typ de rijen achter elkaar: 1 en 0 of X en O, met een spatie voor een leeg vakje.',
    },
    suguru: {
      pointer:
        'Sleep over de vakjes van elk blok, of kies ‘Blok tekenen’ en tik ze aan. Teken een blok opnieuw om het te verbeteren. Tik daarna op een vakje en kies het cijfer.',
      keys: 'Met het toetsenbord: Enter begint een blok, de pijltjes voegen vakjes toe en Enter sluit het af. Typ de cijfers achter elkaar, met een spatie voor een leeg vakje.',
    },
  },

  paste: {
    open: 'Plakken of openen',
    title: 'Een puzzel plakken of openen',
    label:
      'Een diagram als tekst of uit een spreadsheet, een link of code van deze site, een puzz.link-adres, een Unruly- of Seismic-ID, of JSON',
    read: 'Puzzel inlezen',
    file: 'Bestand openen',
    lookAt: (line) => `Kijk naar regel ${line}.`,
    howToClarify:
      'Zet een punt in elk leeg vakje, het formaat (zoals ‘6 6’) op een regel boven het diagram en het woord ‘regions’ boven eventuele blokken.',
    which: 'Deze tekst is op meer dan één manier te lezen. Welke is jouw puzzel?',
    reading: (number) => `Kies lezing ${number}`,
    notText:
      'Dit is geen tekstbestand. Sla een spreadsheet eerst op als CSV; een foto of pdf neem je over in het diagram.',
    failed: 'De puzzel kon nu niet worden gelezen. Probeer het opnieuw.',
  },

  solve: 'Oplossen',
  cancel: 'Annuleren',
  working: 'Even rekenen…',
  failures: {
    cancelled: 'Geannuleerd.',
    failed: 'De oplosser kon niet starten. Controleer je verbinding en probeer het opnieuw.',
    damagedLink: 'Deze link is afgebroken of verkeerd getypt, dus de puzzel kon niet worden geopend.',
  },

  oneSolution: 'Eén oplossing',
  deducedShown: 'Het diagram toont ook wat uit de gegevens volgt.',
  repaired: 'Toegepast:',
  showOther: 'Toon de andere oplossing',

  edit: 'Wijzigen',
  steps: 'Stappen',
  start: 'Begin',
  back: 'Vorige',
  next: 'Volgende',
  solution: 'Oplossing',
  stepOf: (step, steps) => `Stap ${step} van ${steps}`,
  reasoned: (steps) =>
    steps === 0
      ? 'Het diagram is al vol.'
      : `Met logica alleen lukt het in ${steps} ${plural(steps, 'stap', 'stappen')}. Bekijk ze een voor een en stop zodra je zelf verder kunt.`,
  beyond:
    'Deze puzzel vraagt meer dan de technieken op deze site. Volg ze zo ver ze komen, of ga meteen naar de oplossing.',
  stuck: {
    title: 'Voorbij onze technieken',
    text: 'Geen van onze technieken vindt hier nog een stap. Ga verder om de oplossing toch te zien.',
  },
  finished: 'Alle vakjes zijn ingevuld, zonder te gokken.',
  searched: 'De rest is gevonden door alle mogelijkheden te proberen. Geen andere past.',
  play: 'Speel deze puzzel',
  saveAs: (format) => `${format} opslaan`,
};
