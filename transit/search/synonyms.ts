// Words that stand for one another, without accents. A word may be in several groups: "St" is a street and a saint.
import { foldLetters } from '../text';
import { groupsOf, STREET_SYNONYMS } from '../streets/words';

/** Words for a type of thing, which need not be in its name. The English word comes first, and `entries.ts` uses it. */
export const TYPES = groupsOf(
  foldLetters(`stop stops parada paradas parades paragem geralekua haltestelle arret marquesina 站 车站 公交站 バス停 停留所,
  station stations stn sta estacion estaciones est estacio estacions estacao geltokia geltoki bahnhof bhf bf hauptbahnhof hbf
    gare apeadero baixador 站 车站 車站 駅 火车站 地铁站,
  line lines route linea lineas linia linies linha lerroa linie ligne ruta 线 线路 号线 路 號線 線 系統,
  bus buses autobus autobuses autobusa autobusos autocarro 公交 公交车 公交站 巴士 バス バス停,
  subway metro metroa underground tube subte ubahn 地铁 地铁站 地鐵 捷運 地下鉄,
  train trains rail railway tren trenes trena trens comboio cercanias rodalies renfe ferrocarril ferrocarrils zug bahn sbahn
    火车 火车站 電車,
  tram trams tramway streetcar tranvia tranbia tramvia eletrico electrico 电车 有轨电车,
  funicular funikularra funikular cremallera 缆车, ferry ferries barco transbordador fahre 渡轮,
  night nightbus owl nocturno nocturnos nocturna nocturnas noche buho buhos nocturn nocturns nit nitbus gautxori gautxoria
    gaueko noturno madrugada nacht nachtbus 夜班 夜班车 夜间 深夜,
  airport aeropuerto aeroport aeroporto aireportua flughafen 机场 機場 空港,
  hospital hospitals hospitales hosp ospitalea ospitale krankenhaus klinikum 医院 病院,
  university univ uni universidad universitat universidade unibertsitatea campus 大学,
  museum museo museu museoa 博物馆, stadium estadio estadi stadion 体育场, beach playa platja praia hondartza 海滩,
  neighbourhood neighborhood district distrito barrio barri auzoa, town pueblo municipio herria poble`),
);

const OTHERS = groupsOf(`san sant sao saint sankt st s, santa sta, park pk parque pque parc parkea 公园,
  center centre centro ctr zentroa zentrum, heights hts, mountain mtn, junction jct jn, bridge br bdge puente pte pont ponte zubia,
  bairro br, praca pr, terminal term, building bldg, point pt, island is, circle cir, avenue 大道, square 广场,
  ayuntamiento ayto ajuntament udaletxea udala rathaus, urbanizacion urb urbanitzacio, poligono pol poligon industrialdea,
  industrial ind, iglesia esglesia igreja eliza church, mercado mercat merkatua market, puerto port porto portua,
  teatro teatre antzokia theatre theater, escuela escola eskola school colegio, cementerio cementiri cemiterio hilerria cemetery,
  palacio palau jauregia palace, ciudad ciutat cidade, norte nord north, sur sud sul south, nuevo nou nueva nova, frente fte,
  1 one uno bat primero primera primer lehen primeiro 1r 1a 一, 2 two dos bi segundo segunda segon segona bigarren 2n 2a ii 二,
  3 three tres hiru tercero tercera tercer hirugarren 3r 3a iii 三, 4 four cuatro quatre lau cuarto cuarta quart 4t 4a iv 四,
  5 five cinco cinc bost quinto quinta cinque 5e 5a 五, 6 six seis sis sexto sexta 6a 六, 7 seven siete septimo septima 7a 七,
  8 eight ocho octavo octava 8a 八, 9 nine nueve noveno novena 9a 九, 10 ten diez decimo decima 十, 11 once onze,
  12 doce dotze xii, 13 trece xiii, 23 xxiii`);

export const SYNONYMS = [...STREET_SYNONYMS, ...TYPES, ...OTHERS];
