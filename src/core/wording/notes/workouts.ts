import type { GeneralNote } from "./general-note.ts";

export const WORKOUT_NOTES: Record<string, GeneralNote> = {
  exercise_benefits: {
    title: "What exercise does for you",
    text:
      "Regular exercise strengthens the heart, muscles and bones, and improves energy, sleep, mood and thinking, often within weeks. It lowers the " +
      "risk of heart disease, stroke, type 2 diabetes, several cancers, depression and falls, whether or not you lose weight. People who are not " +
      "active enough have a 20 to 30% higher risk of death than those who are. The largest gain comes from going from none to some.",
    source: "World Health Organization, physical activity fact sheet",
  },
  exercise_mood: {
    title: "Exercise, stress and mood",
    text:
      "Even a short walk can ease tension and lift mood for a while, and regular exercise builds on that. In trials, walking or jogging, yoga and " +
      "strength training each eased depression moderately, though the evidence is of low certainty; choose what you enjoy, outdoors or in company " +
      "if you can. Stress also slows recovery, so in a hard spell keep moving but go easier. Exercise goes alongside any treatment, and is no " +
      "reason to stop one.",
    source: "Noetel and others, BMJ, 2024",
  },
  training_plateau: {
    title: "Making progress, and plateaus",
    text:
      "The body adapts to what it repeats, so progress needs a little more over time, which is called progressive overload. In lifting, add 2 to " +
      "10% to the weight once you can do one or two repetitions more than planned, or add a set or a harder version; in cardio, add time, hills or " +
      "pace, one at a time. Gains slow after the first months, and that is normal. If you have stalled for a month, check your sleep and food, take " +
      "a lighter week, then change the exercises or the repetitions.",
    source: "American College of Sports Medicine, position stand on resistance training, 2009",
  },
  training_variety: {
    title: "Varying your training",
    text:
      "Mixing activities, or cross-training, spreads the load over different muscles and joints and keeps boredom away. A rounded week has cardio, " +
      "strength work and some balance or mobility, so add what you lack: cycling, swimming or weights for a runner, and hiking, rowing or yoga for " +
      "a lifter. Dancing, climbing, racket sports and team games count too. Keep your main exercises long enough to improve at them, and swap one " +
      "or two every month or so.",
    source: "American Academy of Orthopaedic Surgeons, cross training",
  },
  home_workouts: {
    title: "A workout at home",
    text:
      "March on the spot for two minutes, then do 10 squats, 8 press-ups (against a wall if need be), 10 lunges, 10 hip bridges and a 20-second " +
      "plank. Rest for a minute and repeat two or three times, which takes about 15 minutes with no equipment. Do it on two or three days a week, " +
      "adding repetitions or a resistance band as it gets easy. On busy days, stairs and brisk ten-minute walks all count.",
    source: "NHS, strength exercises and home workouts",
  },
  running_faster: {
    title: "Getting faster",
    text:
      "Keep most running easy, build your weekly distance gradually, and add one or two faster sessions a week. Start with strides, four to six " +
      "relaxed bursts of about 20 seconds, then try hill repeats, intervals or a 20-minute tempo run. Tempo means comfortably hard, near your " +
      "lactate threshold: about the effort that you could hold for an hour, which cyclists measure as FTP. Expect it to take a couple of months.",
    source: "Daniels, Daniels' Running Formula",
  },
  low_impact: {
    title: "Gentle exercise",
    text:
      "Walking, cycling, swimming, water aerobics, rowing and the elliptical all build fitness without jumping or pounding. If standing is hard, " +
      "try seated marching, arm raises, resistance bands, an arm bike or wheeling at a brisk pace. Start with five or ten minutes at an effort that " +
      "lets you talk, and add a little each week. With an injury or a long-term condition, a physiotherapist can say what suits you.",
    source: "NHS, sitting exercises and getting active with a disability",
  },
  core_balance: {
    title: "Core strength and balance",
    text:
      "The core is the muscles of the belly, back and hips that steady your trunk. Two or three times a week, hold a plank and a side plank for 15 " +
      "to 30 seconds, then do 10 hip bridges and 10 bird dogs, reaching out one arm and the opposite leg from all fours. For balance, stand on one " +
      "leg and walk heel to toe, beside something that you can hold. In older people, balance training cuts falls by about a quarter; tell a doctor " +
      "about a fall or new unsteadiness.",
    source: "Sherrington and others, Cochrane review of exercise and falls, 2019",
  },
  yoga_pilates: {
    title: "Yoga, Pilates and tai chi",
    text:
      "Yoga joins poses with breathing, Pilates trains core strength and control, and tai chi is slow movement that helps balance. They can improve " +
      "flexibility and ease stress and back pain, but gentle classes do not replace cardio. You need not be supple: start with a beginners' class " +
      "once or twice a week, such as hatha or yin for calm or vinyasa for effort, and never force a pose. Ask for advice first if you are pregnant " +
      "or have an injury, glaucoma or fragile bones.",
    source: "US National Center for Complementary and Integrative Health, yoga and tai chi",
  },
  running_shoes: {
    title: "Running shoes and blisters",
    text:
      "Choose shoes that feel comfortable when you run in them, with about a thumb's width beyond the toes, since no type has been clearly shown to " +
      "prevent injury, even when matched to your arch. Replace them when they feel flat or the sole is worn, often after 500 to 800 km. Change " +
      "gradually to a very different kind, such as minimal or carbon-plated. For blisters and chafing, wear well-fitting synthetic or wool socks " +
      "and kit, tape or grease spots that rub, and leave a blister unburst.",
    source: "Relph and others, Cochrane review of running shoes, 2022",
  },
};
